#include "fixes/Fixes.h"
#include "support/Worlds.h"

using namespace schedscope;
using namespace schedscope::testing;

namespace {

std::string repeated(int count, const std::function<std::string(int)>& make, std::string_view separator = ", ") {
    std::string text;
    for (int index = 0; index < count; ++index) {
        text.append(index == 0 ? "" : separator).append(make(index));
    }
    return text;
}

/// A node with 16 devices, dealt out among its NUMA nodes.
std::string nodeWithDevices(const std::string& name, int numaNodes) {
    const auto device = [&](int index) {
        return fmt::format("{{name: d{}, attributes: {{numa: {{int: {}}}}}}}", index, index % numaNodes);
    };
    return node(name) +
           object(Kind::ResourceSlice, name,
                  fmt::format("spec: {{driver: g.example.com, nodeName: {0}, pool: {{name: {0}, generation: "
                              "1, resourceSliceCount: 1}}, devices: [{1}]}}",
                              name, repeated(16, device)));
}

/// The pod asks for nine devices of one NUMA node, and each node has two of eight: every order of them is tried.
std::string hardDevices() {
    const auto request = [](int index) {
        return fmt::format("{{name: g{}, exactly: {{deviceClassName: gpu, allocationMode: ExactCount, count: 1}}}}",
                           index);
    };
    const auto hardNode = [](int index) { return nodeWithDevices(fmt::format("n{}", index), 2); };
    return repeated(30, hardNode, "") + object(Kind::DeviceClass, "gpu", "spec: {}") +
           object(Kind::ResourceClaim, "c",
                  fmt::format(
                      "spec: {{devices: {{requests: [{}], constraints: [{{matchAttribute: g.example.com/numa}}]}}}}",
                      repeated(9, request))) +
           pod("p", "resourceClaims: [{name: g, resourceClaimName: c}]");
}

} // namespace

class BoundedSearchTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void oneBudgetServesAllTheCyclesOfASearch() {
        const Workspace world = worldOf(hardDevices());
        std::size_t trials = 0;
        const Advice advice = findFixes(*world.scheduler, judged(world, "p"), {.pause = [&] { ++trials; }});
        QCOMPARE(trials, 2U);
        QVERIFY(advice.fixes.empty());
        VERIFY_HAS(advice.doubts.at(0).cause, "uncertain");
    }

    void hardNodesShareOneCyclesBudgetAndStarveNoOther() {
        const TracePtr trace = judged(worldOf(hardDevices() + nodeWithDevices("z", 1)), "p");
        COMPARE_TEXT(namesOf(*trace, trace->feasible), "z");
        VERIFY_HAS(doubtsOf(*trace), "given up");
        std::size_t steps = 0;
        std::ranges::for_each(trace->plugins, [&](const auto& plugin) { steps += plugin->backtrackingSteps(); });
        QVERIFY(steps > 0 && steps <= 4'000'000);
    }

    void trialsDoNotGrowWithAffinityTerms() {
        for (const auto& [side, comparison] : {std::pair("podAffinity", "In"), std::pair("podAntiAffinity", "NotIn")}) {
            const auto term = [wanted = comparison](int index) {
                return fmt::format("{{topologyKey: kubernetes.io/hostname, labelSelector: {{matchExpressions: [{{key: "
                                   "app, operator: {}, values: [v{}]}}]}}}}",
                                   wanted, index);
            };
            std::vector<std::size_t> trials;
            for (const int count : {10, 100}) {
                const Workspace world = worldOf(
                    node("a") + pod("other", "nodeName: a", {}, "labels: {app: other}") +
                    pod("p", fmt::format("affinity: {{{}: {{{}: [{}]}}}}", side, requiredKey, repeated(count, term))));
                trials.push_back(0);
                const Advice advice =
                    findFixes(*world.scheduler, judged(world, "p"), {.pause = [&] { ++trials.back(); }});
                VERIFY_HAS(Text::join(textsOf(advice.fixes, &Fix::title), "\n"), fmt::format("Make {} terms", count));
                QVERIFY(advice.doubts.empty());
            }
            QCOMPARE(trials.front(), trials.back());
        }
    }
};

REGISTER_TEST(BoundedSearchTest, QCoreApplication)
#include "BoundedSearchTest.moc"
