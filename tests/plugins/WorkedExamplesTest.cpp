#include "support/Worlds.h"

using namespace schedscope;
using namespace schedscope::testing;

namespace {

TracePtr judgedIn(std::string_view version, const std::string& text) {
    return judged(worldOf(text, release(version)), "p");
}

std::string claimOf(std::string_view storageClass) {
    return object(Kind::StorageClass, "disks",
                  "provisioner: disk.example.com, volumeBindingMode: WaitForFirstConsumer") +
           object(Kind::PersistentVolumeClaim, "data",
                  fmt::format("spec: {{storageClassName: {}, accessModes: [ReadWriteOnce], resources: {{requests: "
                              "{{storage: 10Gi}}}}}}",
                              storageClass)) +
           pod("p", "volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]");
}

std::string devices(std::string_view attributes, std::string_view claim) {
    return node("a") + object(Kind::DeviceClass, "gpu", "spec: {}") +
           object(Kind::ResourceSlice, "a",
                  fmt::format("spec: {{driver: gpu.example.com, nodeName: a, pool: {{name: a, generation: 1, "
                              "resourceSliceCount: 1}}, "
                              "devices: [{{name: x, attributes: {{{0}}}}}, {{name: z, attributes: {{{0}}}}}]}}",
                              attributes)) +
           object(Kind::ResourceClaim, "p", fmt::format("spec: {{devices: {{{}}}}}", claim)) +
           pod("p", "resourceClaims: [{name: gpu, resourceClaimName: p}]");
}

} // namespace

/// 1.37 against 1.36, worked out from upstream's source, as no 1.37 has been recorded.
class WorkedExamplesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void preemptionTellsItsSuccess() {
        const std::string text = node("a") + pod("old", "nodeName: a", "cpu: 4") +
                                 object(Kind::PriorityClass, "high", "value: 10") +
                                 pod("p", "priorityClassName: high", "cpu: 1");
        COMPARE_TEXT(judgedIn("1.36", text)->message, "0/1 nodes are available: 1 Insufficient cpu.");
        COMPARE_TEXT(judgedIn("1.37", text)->message,
                     "0/1 nodes are available: 1 Insufficient cpu. preemption: found a potential placement for pod on "
                     "node a, preempting 1 victims");
    }

    void devicesHaveNoWordInARefusal() {
        const std::string text = node("a") + pod("p", "nodeSelector: {disk: ssd}");
        VERIFY_HAS(judgedIn("1.36", text)->message, "selector. no new claims to deallocate, preemption: 0/1");
        VERIFY_HAS(judgedIn("1.37", text)->message, "selector. preemption: 0/1");
    }

    void aNegativeNamespaceSelectorNoLongerMatchesAll() {
        const std::string text =
            node("a") + object(Kind::Namespace, "prod", "", "labels: {tier: prod}") +
            pod("db", "nodeName: a", "", "namespace: prod, labels: {app: db}") +
            pod("p", "affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: "
                     "kubernetes.io/hostname, labelSelector: {matchLabels: {app: db}}, namespaceSelector: "
                     "{matchExpressions: [{key: tier, operator: DoesNotExist}]}}]}}");
        QCOMPARE(judgedIn("1.36", text)->outcome, Outcome::Unschedulable);
        QCOMPARE(judgedIn("1.37", text)->outcome, Outcome::Schedulable);
    }

    void aNodeMustHaveADriverThatAsksForIt() {
        const std::string text =
            node("a") + node("b") + claimOf("disks") +
            object(Kind::CSIDriver, "disk.example.com", "spec: {preventPodSchedulingIfMissing: true}") +
            object(Kind::CSINode, "b", "spec: {drivers: [{name: disk.example.com, nodeID: b}]}");
        const TracePtr trace = judgedIn("1.37", text);
        COMPARE_TEXT(namesOf(*trace, trace->feasible), "b");
        COMPARE_TEXT(reportOf(*trace)["nodes"].items()[0]["rejections"].items()[0]["reasons"].items()[0].text(),
                     "disk.example.com CSI driver is not installed on the node");
    }

    void theNodeWithMoreStorageWins() {
        const auto capacity = [](std::string_view name, std::string_view size) {
            return object(Kind::CSIStorageCapacity, name,
                          fmt::format("storageClassName: disks, capacity: {}, nodeTopology: {{matchLabels: "
                                      "{{kubernetes.io/hostname: {}}}}}",
                                      size, name));
        };
        const std::string text = node("a") + node("b") + claimOf("disks") + capacity("a", "20Gi") +
                                 capacity("b", "100Gi") +
                                 object(Kind::CSIDriver, "disk.example.com", "spec: {storageCapacity: true}");
        QCOMPARE(judgedIn("1.36", text)->bestNodes.size(), 2U);
        const TracePtr trace = judgedIn("1.37", text);
        // It would take 50% of one and 10% of the other.
        QCOMPARE(trace->totals[trace->feasible.back()] - trace->totals[trace->feasible.front()], 40);
    }

    void devicesOfOneRequestMustBeDistinctToo() {
        const std::string requests = "requests: [{name: gpu, exactly: {deviceClassName: gpu, count: 2}}]";
        QCOMPARE(judgedIn("1.37", devices("numa: {int: 0}", requests))->outcome, Outcome::Schedulable);
        QCOMPARE(judgedIn("1.37", devices("numa: {int: 0}",
                                          requests + ", constraints: [{distinctAttribute: gpu.example.com/numa}]"))
                     ->outcome,
                 Outcome::Unschedulable);
    }

    void aTaintRuleNeedsASelector() {
        const std::string text = devices("", "requests: [{name: gpu, exactly: {deviceClassName: gpu}}]");
        const auto rule = [](std::string_view selector) {
            return object(Kind::DeviceTaintRule, "repair",
                          fmt::format("spec: {{taint: {{key: broken, effect: NoSchedule}}, {}}}", selector));
        };
        QCOMPARE(judgedIn("1.37.0", text + rule(""))->outcome, Outcome::Unschedulable);
        QCOMPARE(judgedIn("1.37.1", text + rule(""))->outcome, Outcome::Schedulable);
        QCOMPARE(judgedIn("1.37.1", text + rule("deviceSelector: {}"))->outcome, Outcome::Unschedulable);
    }

    void aFailingSelectorNamesItsDevice() {
        const std::string text = devices(
            "",
            R"(requests: [{name: gpu, exactly: {deviceClassName: gpu, selectors: [{cel: {expression: 'device.attributes["gpu.example.com"].numa == 1'}}]}}])");
        VERIFY_HAS(judgedIn("1.36", text)->message, "selector #0: CEL runtime error: no such key: numa");
        VERIFY_HAS(judgedIn("1.37", text)->message,
                   "selector #0 on device gpu.example.com/a/x: CEL runtime error: no such key: numa. consider");
    }
};

REGISTER_TEST(WorkedExamplesTest, QCoreApplication)
#include "WorkedExamplesTest.moc"
