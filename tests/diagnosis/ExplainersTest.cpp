#include "diagnosis/RuleExcerpts.h"
#include "diagnosis/explainers/Explainer.h"
#include "plugins/Registry.h"
#include "presentation/Story.h"
#include "support/Worlds.h"

using namespace schedscope;
using namespace schedscope::testing;

namespace {

/// A scheduler that has no profile and no cycle: it runs one of the plugins, and takes the last node that is left.
DecisionPtr decidedByTaintsAlone(const Workspace& world) {
    const auto decision = std::make_shared<Decision>(world.cluster, podNamed(world, "p"));
    const PluginInfo info = plugins::taintToleration();
    const Plugin& plugin = *decision->plugins.emplace_back(info.configure({})(decision->attempt));
    const NodeTable& nodes = world.cluster->nodes();
    FilterRun& run =
        decision->filters.emplace_back(FilterRun{std::string(info.name), &plugin, PerNode<Verdict>(nodes.size())});
    plugin.filter(run.verdicts);
    run.noteCodes();
    decision->firstFailures.fill([&](NodeIndex node) { return Failure{0, run.verdicts[node]}; });
    decision->feasibleMask = decision->nodesStoppedBy(Code::Success);
    decision->feasible = selectNodes(nodes.byName(), decision->feasibleMask);
    if (!decision->feasible.empty()) {
        decision->bestNodes = {decision->feasible.back()};
        decision->outcome = decision->cycleOutcome = Outcome::Schedulable;
    }
    return decision;
}

} // namespace

class ExplainersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyRegisteredFilterHasOne() {
        int filters = 0;
        for (const RegisteredPlugin& plugin : registryFor(worldOf(node("a")).cluster->release())) {
            if (std::ranges::count(plugin.info.points, Point::Filter) > 0) {
                QVERIFY2(findFilterExplainer(plugin.info.name) != nullptr, std::string(plugin.info.name).c_str());
                ++filters;
            }
        }
        QVERIFY(filters > 0);
    }

    void anExtenderGoesByItsName() {
        COMPARE_TEXT(topicOf("extender gpu-share"), "extender gpu-share");
        QCOMPARE(categoryOf("VolumeLimits"), Category::Other);
        QCOMPARE(categoryOf("EBSLimits"), Category::Volumes);
    }

    void blamesTheRightRulePastSixtyFour() {
        // Each of 70 nodes lacks another label, and the last has them all but too little cpu.
        constexpr int count = 70;
        const auto labelsBut = [](int lacking) {
            std::vector<Text> labels;
            labels.reserve(count);
            for (int label = 0; label < count; ++label) {
                labels.emplace_back(label == lacking ? "" : fmt::format("k{:02}: v", label));
            }
            return Text::join(labels, ", ").str();
        };
        std::string text = node("small", labelsBut(-1)) + pod("p", "nodeSelector: {" + labelsBut(-1) + "}", "cpu: 5");
        for (int number = 0; number < count; ++number) {
            text += node(fmt::format("n{:02}", number), labelsBut(number), {}, "cpu: 8, pods: 110");
        }
        const TracePtr trace = judged(worldOf(text), "p");
        const Diagnosis diagnosis = Diagnosis::of(*trace).value();
        COMPARE_TEXT(describeRules(diagnosis.rules, diagnosis.blockers), "its request for 5 cpu");
        QCOMPARE(diagnosis.narrowers.size(), std::size_t{count});
        const NodeIndex last = trace->cluster->nodes().find(Symbol("n69")).value();
        COMPARE_TEXT(describeRules(diagnosis.rules, diagnosis.rules.brokenBy[last]), "its nodeSelector k69=v");
    }

    void anotherSchedulerGetsTheSameStory() {
        const std::string tainted = node("a", {}, "taints: [{key: gpu, effect: NoSchedule}]") + pod("p");
        const Workspace stuck = worldOf(tainted);
        const Story refused(decidedByTaintsAlone(stuck));
        VERIFY_HAS(refused.account.summary(), "It does not tolerate the taint gpu on a.");
        QCOMPARE(refused.standings[NodeIndex{0}], Standing::Unresolvable);
        QCOMPARE(RuleExcerpts::of(*refused.decision, NodeIndex{0}, 0).supplies.size(), 1U);

        const Workspace roomy = worldOf(tainted + node("b") + node("c"));
        VERIFY_HAS(Story(decidedByTaintsAlone(roomy)).account.summary(), "It fits on 2 of 3 nodes. It goes to c.");
    }
};

REGISTER_TEST(ExplainersTest, QCoreApplication)
#include "ExplainersTest.moc"
