#include "support/Worlds.h"

using namespace schedscope;
using namespace schedscope::testing;

namespace {

constexpr std::string_view customSort =
    "plugins: {queueSort: {enabled: [{name: CustomQueueSort}], disabled: [{name: '*'}]}}";

TracePtr judgedInPools(std::string_view pool, std::string_view point) {
    const std::string plugins = point.empty() ? "" : fmt::format("{}: {{enabled: [{{name: PoolConstraint}}]}}", point);
    return judged(
        worldOf(configuration(fmt::format("profiles: [{{plugins: {{{}}}}}]", plugins)) +
                node("blue", "training.example.com/pool: blue") + node("none") +
                node("red", "training.example.com/pool: red") +
                pod("p", {}, {}, fmt::format("annotations: {{training.example.com/required-pool: '{}'}}", pool))),
        "p");
}

} // namespace

class ExamplePluginsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void customQueueSortOrdersByPriorityNamespaceLabelAndAge() {
        const auto at = [](int day) { return fmt::format("creationTimestamp: '2026-01-0{}T00:00:00Z'", day); };
        const std::string pods = pod("young", {}, {}, at(2)) + pod("old", {}, {}, at(1)) +
                                 pod("critical", {}, {}, at(3) + ", labels: {training.example.com/critical: 'true'}") +
                                 pod("favoured", {}, {}, at(4) + ", namespace: high-priority-namespace") +
                                 pod("high", "priority: 1", {}, at(5));
        COMPARE_TEXT(namesOf(worldOf(pods).queue()), "high old young critical favoured");
        COMPARE_TEXT(namesOf(worldOf(pods + configuration(fmt::format("profiles: [{{{}}}]", customSort))).queue()),
                     "high favoured critical old young");
    }

    void profilesMustShareTheirQueueSort() {
        const std::string profiles =
            fmt::format("profiles: [{{schedulerName: a}}, {{schedulerName: b, {}}}]", customSort);
        VERIFY_HAS(errorOf([&] { worldOf(node("a") + configuration(profiles)); }),
                   "profiles[1]: all profiles share one queue");
    }

    void poolConstraintIsOffByDefault() { QCOMPARE(judgedInPools("red", {})->feasible.size(), 3U); }

    void poolConstraintKeepsAPodInItsPool() {
        const TracePtr trace = judgedInPools("red", "multiPoint");
        COMPARE_TEXT(namesOf(*trace, trace->feasible), "red");
        const Rejection rejection = trace->rejections(trace->cluster->nodes().byName()[1]).front();
        QCOMPARE(rejection.code, Code::UnschedulableAndUnresolvable);
        COMPARE_TEXT(rejection.reasons.front(), "required pool label does not match");
        QCOMPARE(judgedInPools("", "multiPoint")->feasible.size(), 3U);
    }

    void poolConstraintRefusesAnInvalidPool() {
        const TracePtr trace = judgedInPools("not valid!", "multiPoint");
        QCOMPARE(trace->outcome, Outcome::Unschedulable);
        QCOMPARE(trace->findStep(Point::PreFilter, "PoolConstraint")->status.code, Code::UnschedulableAndUnresolvable);
    }

    void poolConstraintNeedsItsPreFilter() {
        const TracePtr trace = judgedInPools("red", "filter");
        QCOMPARE(trace->outcome, Outcome::Error);
        VERIFY_HAS(trace->message, "PreFilterPoolConstraint");
    }
};

REGISTER_TEST(ExamplePluginsTest, QCoreApplication)
#include "ExamplePluginsTest.moc"
