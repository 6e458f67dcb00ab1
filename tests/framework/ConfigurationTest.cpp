#include "support/Worlds.h"

using namespace schedscope;
using namespace schedscope::testing;

namespace {

std::string withArguments(std::string_view plugin, std::string_view arguments) {
    return fmt::format("profiles: [{{pluginConfig: [{{name: {}, args: {{{}}}}}]}}]", plugin, arguments);
}

std::string scorersOf(std::string_view plugins) {
    const Workspace world = worldOf(node("a") + configuration(fmt::format("profiles: [{{plugins: {{{}}}}}]", plugins)));
    const Profile& profile = world.scheduler->configuration().defaultProfile();
    const auto describe = [&](std::size_t member) {
        return fmt::format("{}={}", profile.members[member].info.name, profile.members[member].weight);
    };
    return Text::join(textsOf(profile.at(Point::Score), describe), " ").str();
}

} // namespace

class ConfigurationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void refusesWhatUpstreamRefuses() {
        const std::pair<std::string, std::string_view> cases[] = {
            {"percentageOfNodesToScore: 101", "percentageOfNodesToScore"},
            {"parallelism: 0", "parallelism"},
            {"profile: []", "write `profiles`"},
            {"podInitialBackoffSeconds: 20", "podMaxBackoffSeconds"},
            {"profiles: [{schedulerName: a}, {schedulerName: a}]", "profiles[1]: two profiles are named a"},
            {"profiles: [{schedulerName: a}, {}]", "schedulerName"},
            {"profiles: [{plugins: {bind: {disabled: [{name: '*'}]}}}]", "profiles[0]"},
            {"profiles: [{plugins: {queueSort: {disabled: [{name: '*'}]}}}]", "profiles[0]"},
            {"profiles: [{plugins: {score: {enabled: [{name: NodePorts}]}}}]", "NodePorts"},
            {withArguments("NodeResourcesFit", "scoringStrategy: {type: Fullest}"), "scoringStrategy.type"},
            {withArguments("NodeResourcesFit",
                           "scoringStrategy: {type: MostAllocated, resources: [{name: cpu, weight: 101}]}"),
             "resources[0].weight"},
            {withArguments("InterPodAffinity", "hardPodAffinityWeight: 101"), "hardPodAffinityWeight"},
            {withArguments("DefaultPreemption", "minCandidateNodesPercentage: 101"), "minCandidateNodesPercentage"},
            {withArguments("VolumeBinding", "bindTimeoutSeconds: -1"), "bindTimeoutSeconds"},
            {withArguments("DynamicResources", "bindingTimeout: 10m"), "DRADeviceBindingConditions"},
            {withArguments("PodTopologySpread",
                           "defaultConstraints: [{maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule}]"),
             "defaultingType"},
            {"extenders: [{urlPrefix: a, prioritizeVerb: p}]", "weight"},
            {"extenders: [{urlPrefix: a, bindVerb: b}, {urlPrefix: b, bindVerb: b}]", "only one extender may bind"},
        };
        for (const auto& each : cases) {
            const std::string error = errorOf([&] { worldOf(node("a") + configuration(each.first)); });
            VERIFY_HAS(error, each.second);
            VERIFY_HAS(error, "test.yaml:2: ");
        }
    }

    void mergesMultiPointWithEachPoint() {
        const std::string few =
            "multiPoint: {disabled: [{name: '*'}], enabled: [{name: PrioritySort}, {name: DefaultBinder}, "
            "{name: TaintToleration}, {name: NodeAffinity, weight: 4}]}";
        COMPARE_TEXT(scorersOf(few), "TaintToleration=1 NodeAffinity=4");
        COMPARE_TEXT(scorersOf(few + ", score: {enabled: [{name: ImageLocality}, {name: NodeAffinity, weight: 7}]}"),
                     "NodeAffinity=7 TaintToleration=1 ImageLocality=1");
        COMPARE_TEXT(scorersOf("score: {disabled: [{name: '*'}], enabled: [{name: ImageLocality, weight: 5}]}"),
                     "ImageLocality=5");
    }

    void readsAConfigMap() {
        const Scratch scratch;
        const std::string file =
            scratch.write("map.yaml", "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: scheduler}\n"
                                      "data:\n  config.yaml: |\n"
                                      "    apiVersion: kubescheduler.config.k8s.io/v1\n"
                                      "    kind: KubeSchedulerConfiguration\n"
                                      "    profiles: [{schedulerName: packer}]\n");
        const Workspace world = worldOf(node("a") + pod("p", "schedulerName: packer"), {.configurationFile = file});
        QCOMPARE(judged(world, "p")->outcome, Outcome::Schedulable);
    }

    void doubtsAnUnknownPluginAndRunsTheRest() {
        const std::string text =
            configuration("profiles: [{plugins: {multiPoint: {enabled: [{name: CapacityScheduling}]}}}]");
        const TracePtr trace = judged(worldOf(text + node("a") + pod("p", {}, "cpu: 9")), "p");
        VERIFY_HAS(trace->message, "1 Insufficient cpu");
        VERIFY_HAS(summaryOf(*trace), "has only 4 in all. The profile enables CapacityScheduling");
    }

    void doubtsCoschedulingBesideTheDefaultSort() {
        const std::string text =
            configuration("profiles: [{plugins: {multiPoint: {enabled: [{name: Coscheduling}]}}}]");
        VERIFY_HAS(doubtsOf(*judged(worldOf(text + node("a") + pod("p")), "p")), "two QueueSort plugins");
    }

    void showsTheDefaultProfilesViewOfAnotherSchedulersPod() {
        const TracePtr trace = judged(worldOf(node("a") + pod("p", "schedulerName: volcano")), "p");
        QCOMPARE(trace->outcome, Outcome::NoProfile);
        VERIFY_HAS(summaryOf(*trace), "It names the scheduler volcano");
        VERIFY_HAS(chainOf(*trace), "volcano, and the known profiles are default-scheduler");
        COMPARE_TEXT(namesOf(*trace, trace->feasible), "a");
    }

    void saysHowManyNodesTheRealSchedulerLooksAt() {
        std::string text = pod("p");
        for (int number = 0; number < 500; ++number) {
            text += node(fmt::format("n{}", number));
        }
        QCOMPARE(judged(worldOf(text), "p")->nodesWanted, 230U); // 50 - 500/125 per cent
        const TracePtr trace = judged(worldOf(text + configuration("percentageOfNodesToScore: 30")), "p");
        QCOMPARE(trace->feasible.size(), 500U);
        VERIFY_HAS(summaryOf(*trace), "150 nodes");
    }
};

REGISTER_TEST(ConfigurationTest, QCoreApplication)
#include "ConfigurationTest.moc"
