#include "simulation/Simulation.h"
#include "support/Worlds.h"

using namespace schedscope;
using namespace schedscope::testing;

namespace {

std::string slice(std::string_view name, std::string_view nodeName, std::string_view devices, int sliceCount = 1) {
    return object(Kind::ResourceSlice, name,
                  fmt::format("spec: {{driver: gpu.example.com, nodeName: {0}, devices: [{1}], "
                              "pool: {{name: {0}, generation: 1, resourceSliceCount: {2}}}}}",
                              nodeName, devices, sliceCount));
}

std::string podWanting(std::string_view name, std::string_view request) {
    return object(Kind::ResourceClaim, name,
                  fmt::format("spec: {{devices: {{requests: [{{name: gpu, {}}}]}}}}", request)) +
           pod(name, fmt::format("resourceClaims: [{{name: gpu, resourceClaimName: {}}}]", name));
}

std::string selecting(std::string_view expression) {
    return fmt::format("deviceClassName: gpu, selectors: [{{cel: {{expression: '{}'}}}}]", expression);
}

std::string twoModels() {
    return node("a") + node("b") + object(Kind::DeviceClass, "gpu", "spec: {}") +
           slice("a", "a", "{name: d, attributes: {model: {string: small}}}") +
           slice("b", "b", "{name: d, attributes: {model: {string: large}}}");
}

std::string ofModel(std::string_view model) {
    return selecting(fmt::format(R"(device.attributes["gpu.example.com"].model == "{}")", model));
}

} // namespace

/// What the corpus does not hold: worked examples for 1.35, and what is not modelled.
class DevicesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void scoresTheEarlierAlternativeFrom135() {
        const std::string text =
            twoModels() + podWanting("p", fmt::format("firstAvailable: [{{name: x, {}}}, {{name: z, {}}}]",
                                                      ofModel("large"), ofModel("small")));
        const TracePtr before = judged(worldOf(text, release("1.34")), "p");
        COMPARE_TEXT(namesOf(*before, before->bestNodes), "a b");

        const TracePtr trace = judged(worldOf(text, release("1.35")), "p");
        const auto run = std::ranges::find(trace->scores, "DynamicResources", &ScoreRun::name);
        QVERIFY(run != trace->scores.end());
        // 8 less the alternative's position; 100 * 7 / 8 truncates to 87; the weight is 2.
        QCOMPARE(run->raw[trace->feasible[0]], 7);
        QCOMPARE(run->raw[trace->feasible[1]], 8);
        QCOMPARE(run->weighted(trace->feasible[0]), 174);
        QCOMPARE(run->weighted(trace->feasible[1]), 200);
        COMPARE_TEXT(namesOf(*trace, trace->bestNodes), "b");
    }

    void explainsAndScoresALaterAllAlternative() {
        const auto devices = [](std::string_view one, std::string_view other) {
            return fmt::format("{{name: d, attributes: {{model: {{string: {}}}}}}}, {{name: e, attributes: {{model: "
                               "{{string: {}}}}}}}",
                               one, other);
        };
        const std::string text =
            twoModels() + node("c") + node("d") + slice("c", "c", devices("small", "large")) +
            slice("d", "d", devices("small", "small")) +
            podWanting("p",
                       fmt::format("firstAvailable: [{{name: x, count: 2, {}}}, {{name: z, allocationMode: All, {}}}]",
                                   ofModel("small"), ofModel("large")));
        const TracePtr trace = judged(worldOf(text, release("1.35")), "p");
        COMPARE_TEXT(namesOf(*trace, trace->feasible), "c d");
        VERIFY_HAS(trace->rejections(trace->cluster->nodes().find(Symbol("b")).value()).front().finding.detail,
                   "a later `All` alternative");
        const auto run = std::ranges::find(trace->scores, "DynamicResources", &ScoreRun::name);
        QVERIFY(run != trace->scores.end());
        // One device of each alternative makes 8 + 7.
        QCOMPARE(run->raw[trace->feasible[0]], 15);
        QCOMPARE(run->raw[trace->feasible[1]], 8);
    }

    void refusesAnInvalidPoolInsteadOfFailingFrom135() {
        const std::string text = node("a") + object(Kind::DeviceClass, "gpu", "spec: {}") +
                                 slice("one", "a", "{name: d}", 2) + slice("two", "a", "{name: d}", 2) +
                                 podWanting("p", "exactly: {deviceClassName: gpu}");
        QCOMPARE(judged(worldOf(text, release("1.34")), "p")->outcome, Outcome::Error);
        VERIFY_HAS(judged(worldOf(text, release("1.35")), "p")->message, "1 invalid resource pools were encountered");
    }

    void skipsAnIncompletePoolFrom135() {
        const std::string text = node("a") + object(Kind::DeviceClass, "gpu", "spec: {}") +
                                 slice("one", "a", "{name: d}", 2) + podWanting("p", "exactly: {deviceClassName: gpu}");
        QCOMPARE(judged(worldOf(text, release("1.34")), "p")->outcome, Outcome::Schedulable);
        VERIFY_HAS(judged(worldOf(text, release("1.35")), "p")->message, "1 cannot allocate all claims");
    }

    void doubtsAnExpressionBeyondItsCel() {
        const std::string request = "exactly: {" + selecting("url(\"https://example.com\").getHost() == \"x\"") + "}";
        const TracePtr trace = judged(worldOf(twoModels() + podWanting("p", request)), "p");
        QCOMPARE(trace->doubts.size(), 1U);
        COMPARE_TEXT(trace->doubts.front().plugin, "DynamicResources");
        VERIFY_HAS(doubtsOf(*trace), "beyond the modelled CEL: it calls `getHost`");
    }

    void holdsAPodWhoseClaimIsMissing() {
        const Workspace world =
            worldOf(twoModels() + pod("p", "resourceClaims: [{name: gpu, resourceClaimName: gone}]"));
        QCOMPARE(judged(world, "p")->outcome, Outcome::Gated);
    }

    void givesADeviceToOnePodOnly() {
        const std::string request = "exactly: {" + ofModel("large") + "}";
        const Workspace world = worldOf(twoModels() + podWanting("first", request) + podWanting("second", request));
        const PlacingResult run = placeTogether(*world.scheduler, world.cluster, world.queue());
        QCOMPARE(run.steps.size(), 2U);
        COMPARE_TEXT(run.steps[0].node, "b");
        VERIFY_HAS(run.steps[1].message, "2 cannot allocate all claims");
    }
};

REGISTER_TEST(DevicesTest, QCoreApplication)
#include "DevicesTest.moc"
