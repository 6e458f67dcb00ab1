#include "model/Json.h"
#include "support/Worlds.h"
#include "workspace/Targets.h"

using namespace schedscope;
using namespace schedscope::testing;

namespace {

std::string notesOf(const Workspace& world, const std::string& name) {
    return toJson(reportOf(*judged(world, name))["admission"]);
}

} // namespace

class AdmissionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void recordsWhereARequestCameFrom() {
        const Workspace world =
            worldOf(object(Kind::LimitRange, "defaults",
                           "spec: {limits: [{type: Container, defaultRequest: {cpu: 200m}, max: {cpu: 1}}]}",
                           "namespace: shop") +
                    node("a") + pod("p", {}, {}, "namespace: shop") + pod("large", {}, "cpu: 2", "namespace: shop"));
        VERIFY_HAS(notesOf(world, "p"), R"("source":"LimitRange shop/defaults","value":"200m")");
        QCOMPARE(judged(world, "large")->outcome, Outcome::Rejected);
    }

    void resolvesPriorityClasses() {
        const Workspace world =
            worldOf(object(Kind::PriorityClass, "usual", "value: 7, globalDefault: true, preemptionPolicy: Never") +
                    pod("p") + pod("critical", "priorityClassName: system-node-critical"));
        QCOMPARE(podNamed(world, "p").priority, 7);
        QVERIFY(!podNamed(world, "p").mayPreempt);
        QCOMPARE(podNamed(world, "critical").priority, 2'000'001'000);
    }

    void appliesARuntimeClass() {
        const Workspace world =
            worldOf(object(Kind::RuntimeClass, "vm",
                           "handler: vm, overhead: {podFixed: {cpu: 2}}, scheduling: {nodeSelector: {vm: 'yes'}}") +
                    node("plain") + node("small", "vm: 'yes'", {}, "cpu: 2, pods: 9") + node("vm", "vm: 'yes'") +
                    pod("p", "runtimeClassName: vm", "cpu: 1"));
        const TracePtr trace = judged(world, "p");
        COMPARE_TEXT(namesOf(*trace, trace->feasible), "vm");
    }

    void opensHostPortsUnderHostNetwork() {
        const std::string spec = "containers: [{name: a, image: a, ports: [{containerPort: 53}]}], hostNetwork: true";
        VERIFY_HAS(judged(worldOf(node("a") + pod("dns", spec + ", nodeName: a") + pod("p", spec)), "p")->message,
                   "free ports");
    }

    void refusesThePodsBeyondAQuota() {
        const Workspace world =
            worldOf(object(Kind::ResourceQuota, "team", "spec: {hard: {requests.cpu: 2}}") + node("a") +
                    workload(Kind::ReplicaSet, "web", "replicas: 3", {}, "cpu: 1") + pod("silent"));
        QCOMPARE(judged(world, "web-2")->outcome, Outcome::Schedulable);
        QCOMPARE(judged(world, "web-3")->outcome, Outcome::Rejected);
        VERIFY_HAS(judged(world, "web-3")->message, "exceeded quota: team");
        VERIFY_HAS(judged(world, "silent")->message, "must specify requests.cpu");
    }

    void makesTheWorkloadsPods() {
        const std::string job = "template: {spec: {restartPolicy: Never, containers: [{name: a, image: a}]}}";
        const Workspace world =
            worldOf(node("a") + workload(Kind::Deployment, "web", "replicas: 3") +
                    workload(Kind::Deployment, "idle", "replicas: 0") +
                    workload(Kind::Job, "sweep", "parallelism: 5, completions: 2", "restartPolicy: Never") +
                    object(Kind::CronJob, "nightly", "spec: {schedule: '@daily', jobTemplate: {spec: {" + job + "}}}"));
        QCOMPARE(findPods(world, {.target = "deployment/web"}).size(), 3U);
        QCOMPARE(findPods(world, {.target = "job/sweep"}).size(), 2U);
        QCOMPARE(world.queue().size(), 6U);
    }

    void givesAStatefulSetsPodsTheirClaims() {
        const Workspace world = worldOf(
            node("a") +
            object(Kind::StorageClass, "fast", "provisioner: a.example.com, volumeBindingMode: WaitForFirstConsumer",
                   "annotations: {storageclass.kubernetes.io/is-default-class: 'true'}") +
            workload(Kind::StatefulSet, "db",
                     "replicas: 2, volumeClaimTemplates: [{metadata: {name: data}, "
                     "spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]"));
        COMPARE_TEXT(namesOf(world.queue()), "db-0 db-1");
        COMPARE_TEXT(podNamed(world, "db-1").claimedVolumes.front().claim, "data-db-1");
        QCOMPARE(judged(world, "db-1")->outcome, Outcome::Schedulable);
    }

    void pinsADaemonSetsPodsToTheirNodes() {
        const Workspace world =
            worldOf(node("a") + node("cordoned", {}, "unschedulable: true") +
                    node("tainted", {}, "taints: [{key: k, effect: NoSchedule}]") + workload(Kind::DaemonSet, "log"));
        COMPARE_TEXT(namesOf(world.queue()), "log-a log-cordoned");
        const TracePtr trace = judged(world, "log-cordoned");
        COMPARE_TEXT(namesOf(*trace, trace->feasible), "cordoned");
    }

    void neverAdmitsAStoredObjectAgain() {
        const Workspace world =
            worldOf(object(Kind::PriorityClass, "usual", "value: 7, globalDefault: true") + pod("p", {}, {}, "uid: u"));
        QCOMPARE(podNamed(world, "p").priority, 0);
        QVERIFY(podNamed(world, "p").tolerations.empty());
    }

    void listsThePodsThatBypassedTheScheduler() {
        const Workspace world =
            worldOf(node("a") + pod("pinned", "nodeName: a") + pod("bound", "nodeName: a", {}, "uid: u") +
                    pod("static", "nodeName: a", {}, "uid: v, annotations: {kubernetes.io/config.mirror: x}"));
        COMPARE_TEXT(namesOf(podsThatBypassed(*world.cluster, {})), "pinned static");
    }

    void neverDropsAMisplacedSchedulingField() {
        VERIFY_HAS(errorOf([] { worldOf(workload(Kind::Deployment, "web", "nodeSelector: {disk: ssd}")); }),
                   "spec.nodeSelector");
        VERIFY_HAS(errorOf([] { worldOf(pod("p", "affinity: {nodeAfinity: {}}")); }), "write `nodeAffinity`");
        VERIFY_HAS(errorOf([] { worldOf(pod("p", "containers: [{name: a, image: a, requests: {cpu: 1}}]")); }),
                   "requests");
    }
};

REGISTER_TEST(AdmissionTest, QCoreApplication)
#include "AdmissionTest.moc"
