#include "model/FeatureGates.h"
#include "support/Worlds.h"

using namespace schedscope;
using namespace schedscope::testing;

namespace {

Settings gated(std::string_view version, std::string_view gates) {
    Settings settings = release(version);
    settings.featureGates = parseGates(gates);
    return settings;
}

std::string tolerantOfSla() {
    return node("a", "", "taints: [{key: sla, value: '990', effect: NoSchedule}]") +
           pod("p", "tolerations: [{key: sla, operator: Gt, value: '950'}]");
}

std::string staticScheduler(std::string_view flag) {
    return fmt::format(R"(---
{{apiVersion: v1, kind: Pod,
 metadata: {{name: kube-scheduler-a, namespace: kube-system, uid: u, labels: {{component: kube-scheduler}},
            annotations: {{kubernetes.io/config.mirror: m}}}},
 spec: {{nodeName: a, containers: [{{name: kube-scheduler, image: k, command: [kube-scheduler, '{}']}}]}}}}
)",
                       flag);
}

std::string halfFull(std::string_view podSpec = {}) {
    return node("busy") + node("empty") + pod("old", "nodeName: busy", "cpu: 2, memory: 4Gi") +
           pod("p", podSpec, "cpu: 1, memory: 2Gi");
}

} // namespace

/// Gates and profiles: from the flag, from the objects, and from the cluster's own scheduler.
class FeatureGatesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void refusesWhatUpstreamRefuses() {
        const auto errorWith = [](std::string_view version, std::string_view gates) {
            return errorOf([&] { worldOf(node("a"), gated(version, gates)); });
        };
        VERIFY_HAS(errorWith("1.36", "GangSchedulng=true"), "write GangScheduling");
        VERIFY_HAS(errorWith("1.34", "GangScheduling=true"), "has no feature gate GangScheduling");
        VERIFY_HAS(errorWith("1.35", "DynamicResourceAllocation=false"), "locked to true");
        VERIFY_HAS(errorWith("1.36", "GangScheduling=true"), "needs GenericWorkload");
        VERIFY_HAS(errorWith("1.36", "GangScheduling"), "is not NAME=true");
        COMPARE_TEXT(errorWith("1.35", "DynamicResourceAllocation=true,SchedulerAsyncPreemption=false"), "");
    }

    void assumesTheGateOfAField() {
        const Workspace world = worldOf(tolerantOfSla(), release("1.36"));
        QCOMPARE(judged(world, "p")->outcome, Outcome::Schedulable);
        VERIFY_HAS(warningsOf(world), "Assuming --feature-gates TaintTolerationComparisonOperators=true");
    }

    void neverAssumesAgainstTheFlag() {
        const std::string stored = node("a", "", "taints: [{key: sla, value: '990', effect: NoSchedule}]") +
                                   pod("p", "tolerations: [{key: sla, operator: Gt, value: '950'}]", "", "uid: u");
        const Workspace world = worldOf(stored, gated("1.36", "TaintTolerationComparisonOperators=false"));
        QCOMPARE(judged(world, "p")->outcome, Outcome::Unschedulable);
        VERIFY_LACKS(warningsOf(world), "Assuming");
    }

    void doubtsAGateThatIsNotModelled() {
        const Workspace world = worldOf(node("a") + pod("p"), gated("1.36", "DRAListTypeAttributes=true"));
        VERIFY_HAS(doubtsOf(*judged(world, "p")), "DRAListTypeAttributes");
    }

    void togglesWithWhatAGateNeeds() {
        const Release plain = Release::nearest({1, 36, 3});
        const GateSettings on = settingsToToggle(plain, "GangScheduling");
        COMPARE_TEXT(gatesText(on), "GangScheduling=true,GenericWorkload=true");
        COMPARE_TEXT(gatesText(settingsToToggle(withGates(plain, on), "GenericWorkload")),
                     "GangScheduling=false,GenericWorkload=false");
    }

    void aSnapshotKeepsTheGates() {
        Scratch scratch;
        scratch.write("in.yaml", node("a") + pod("p"));
        QCOMPARE(
            scratch.shell("kubectl-schedscope snapshot -f in.yaml --kube-version 1.36 --to out.yaml "
                          "--feature-gates NodeDeclaredFeatures=false,InPlacePodLevelResourcesVerticalScaling=false"),
            0);
        const Release saved = Workspace::open({.files = {scratch.path("out.yaml")}}).cluster->release();
        QVERIFY(!saved.declaredFeatures);
        QVERIFY(saved.deviceTaints);
    }

    void takesTheGatesOfAStaticScheduler() {
        const std::string text = node("a") + staticScheduler("--feature-gates=VolumeLimitScaling=true");
        QVERIFY(worldOf(text, release("1.36")).cluster->release().checksDriverInstalled);
        QVERIFY(!worldOf(text, gated("1.36", "VolumeLimitScaling=false")).cluster->release().checksDriverInstalled);
    }

    void namesTheConfigurationOfAStaticScheduler() {
        const Workspace world =
            worldOf(node("a") + pod("p") + staticScheduler("--config=/etc/kubernetes/packing.yaml"));
        VERIFY_HAS(doubtsOf(*judged(world, "p")), "/etc/kubernetes/packing.yaml");
    }

    void followsTheProfileOfOpenShift() {
        const std::string scheduler =
            object(Kind::OpenShiftScheduler, "cluster", "spec: {profile: HighNodeUtilization}");
        const TracePtr trace = judged(worldOf(halfFull() + scheduler), "p");
        COMPARE_TEXT(namesOf(*trace, trace->bestNodes), "busy");
        const TracePtr given = judged(worldOf(halfFull() + scheduler + configuration("")), "p");
        COMPARE_TEXT(namesOf(*given, given->bestNodes), "empty");
    }

    void packsForTheSchedulerOfGke() {
        const TracePtr trace = judged(worldOf(halfFull("schedulerName: gke.io/optimize-utilization-scheduler")), "p");
        QCOMPARE(trace->outcome, Outcome::Schedulable);
        COMPARE_TEXT(namesOf(*trace, trace->bestNodes), "busy");
        VERIFY_HAS(doubtsOf(*trace), "GKE does not publish");
    }
};

REGISTER_TEST(FeatureGatesTest, QCoreApplication)
#include "FeatureGatesTest.moc"
