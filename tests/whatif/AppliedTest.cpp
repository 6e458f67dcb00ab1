#include "support/Worlds.h"

using namespace schedscope;
using namespace schedscope::testing;

namespace {

constexpr std::string_view exportedMetadata =
    "namespace: default, uid: elsewhere, resourceVersion: '5', creationTimestamp: '2026-01-01T00:00:00Z'";

/// As a server stores it, with its defaults.
std::string storedWeb(int replicas) {
    return object(
        Kind::Deployment, "web",
        fmt::format("spec: {{replicas: {}, revisionHistoryLimit: 10, selector: {{matchLabels: {{app: web}}}}, "
                    "strategy: {{type: RollingUpdate, rollingUpdate: {{maxSurge: 25%, maxUnavailable: 25%}}}}, "
                    "template: {{metadata: {{creationTimestamp: null, labels: {{app: web}}, annotations: "
                    "{{kubectl.kubernetes.io/restartedAt: then}}}}, spec: {{dnsPolicy: ClusterFirst, "
                    "restartPolicy: Always, schedulerName: default-scheduler, containers: [{{name: app, image: "
                    "app, imagePullPolicy: Always, resources: {{requests: {{cpu: 500m}}}}}}]}}}}}}, "
                    "status: {{replicas: 1}}",
                    replicas),
        exportedMetadata);
}

std::string runningWebPod() {
    return pod("web-abc-x", "nodeName: a", "cpu: 500m",
               fmt::format("{}, labels: {{app: web, pod-template-hash: abc}}, ownerReferences: [{{apiVersion: apps/v1, "
                           "kind: ReplicaSet, name: web-abc, uid: o, controller: true}}]",
                           exportedMetadata));
}

} // namespace

/// Each test runs for `--with` and for the edit `apply -f`.
class AppliedTest : public QObject {
    Q_OBJECT

    static Workspace withFile(const std::string& cluster, const std::string& path) {
        QFETCH_GLOBAL(const bool, isEdit);
        return worldOf(cluster,
                       isEdit ? Settings{.edits = {"apply -f '" + path + "'"}} : Settings{.additions = {path}});
    }

    static Workspace applied(const std::string& cluster, const std::string& manifests) {
        const Scratch scratch;
        return withFile(cluster, scratch.write("new.yaml", manifests));
    }

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<bool>("isEdit");
        QTest::newRow("--with") << false;
        QTest::newRow("apply -f") << true;
    }

    void anExportedDeploymentMakesItsPods() {
        const Workspace world = withFile(node("a"), pathOf("data/edits/exported-deployment.yaml"));
        QCOMPARE(world.queue().size(), 3U);
        for (const Pod* each : world.queue()) {
            QCOMPARE(judged(world, each->key())->outcome, Outcome::Unschedulable);
        }
    }

    void everyExportedWorkloadMakesItsPods() {
        const std::string pattern =
            "template: {metadata: {labels: {app: w}}, spec: {containers: [{name: c, image: i}]}}";
        const std::string selected = "selector: {matchLabels: {app: w}}, " + pattern;
        const std::pair<Kind, std::string> cases[] = {{Kind::Deployment, selected},
                                                      {Kind::ReplicaSet, selected},
                                                      {Kind::StatefulSet, selected},
                                                      {Kind::DaemonSet, selected},
                                                      {Kind::ReplicationController, pattern},
                                                      {Kind::Job, pattern},
                                                      {Kind::CronJob, "jobTemplate: {spec: {" + pattern + "}}"}};
        for (const auto& [kind, spec] : cases) {
            const std::string exported =
                object(kind, "w", "spec: {" + spec + "}, status: {ready: 9}", exportedMetadata);
            const Workspace world = applied(node("a"), exported + exported);
            QCOMPARE(world.cluster->count(Kind::Pod), 1U);
            QVERIFY(world.queue().front()->refusal().empty());
            QVERIFY(!world.cluster->all(kind).front()->document.has("status"));
        }
    }

    void anExportedPodLosesItsStatusAndANodeKeepsIts() {
        const Workspace world =
            applied(node("a"), object(Kind::Pod, "p",
                                      "spec: {containers: [{name: c, image: i, resources: {requests: {cpu: 6}}}]}, "
                                      "status: {phase: Failed}",
                                      exportedMetadata) +
                                   object(Kind::Node, "b", "status: {allocatable: {cpu: 8, pods: 9}}", "uid: b"));
        const TracePtr trace = judged(world, "p");
        COMPARE_TEXT(namesOf(*trace, trace->feasible), "b");
    }

    void theDependentsInAnExportDoNotDouble() {
        const Workspace world = applied(node("a"), storedWeb(1) + runningWebPod());
        QCOMPARE(world.cluster->count(Kind::Pod), 1U);
        QCOMPARE(world.queue().size(), 1U);
    }

    void aWorkloadThatExistsIsUpdated() {
        // A dump may lack the Deployment itself.
        for (const std::string& cluster : {node("a") + runningWebPod() + storedWeb(1), node("a") + runningWebPod()}) {
            const auto podsAfter = [&](const std::string& manifest) {
                const Workspace world = applied(cluster, manifest);
                return fmt::format("{} of {} wait", world.queue().size(), world.cluster->count(Kind::Pod));
            };
            COMPARE_TEXT(podsAfter(workload(Kind::Deployment, "web", {}, {}, "cpu: 0.5")), "0 of 1 wait");
            COMPARE_TEXT(podsAfter(workload(Kind::Deployment, "web", "replicas: 3", {}, "cpu: 500m")), "2 of 3 wait");
            COMPARE_TEXT(podsAfter(workload(Kind::Deployment, "web", {}, {}, "cpu: 2")), "1 of 2 wait");
        }
        const Workspace world = applied(node("a") + runningWebPod() + storedWeb(1), storedWeb(4));
        QCOMPARE(world.queue().size(), 3U);
        QCOMPARE(world.cluster->count(Kind::ReplicaSet), 0U);
    }

    void aRolloutIsShownWhileAWorkloadShrinks() {
        const Workspace world = applied(node("a") + runningWebPod() + storedWeb(2),
                                        workload(Kind::Deployment, "web", "replicas: 1", {}, "cpu: 99"));
        QCOMPARE(world.queue().size(), 1U);
        QCOMPARE(judged(world, "deploy/web")->outcome, Outcome::Unschedulable);
    }

    void whatAManifestDropsIsGone() {
        const std::string before = workload(Kind::Deployment, "web", "replicas: 2", "nodeSelector: {kind: x}");
        const Workspace world = applied(node("a") + before, workload(Kind::Deployment, "web"));
        QCOMPARE(world.queue().size(), 2U);
        QCOMPARE(judged(world, "deploy/web")->outcome, Outcome::Schedulable);

        const std::string stuck = pod("p", "nodeSelector: {disk: ssd}", {}, exportedMetadata);
        QCOMPARE(judged(applied(node("a") + stuck, pod("p")), "p")->outcome, Outcome::Schedulable);
    }

    void aRunningPodStaysUnlessItChanges() {
        const std::string cluster = node("a") + pod("p", "nodeName: a, priority: 0", "cpu: '1'", exportedMetadata);
        const Workspace same = applied(cluster, pod("p", {}, "cpu: 1000m", "labels: {new: label}"));
        COMPARE_TEXT(podNamed(same, "p").nodeName, "a");
        QVERIFY(!podNamed(same, "p").labels.empty());
        COMPARE_TEXT(namesOf(applied(cluster, pod("p", {}, "cpu: 2")).queue()), "p");
    }

    void aBoundClaimStaysBound() {
        const std::string cluster =
            node("a") + object(Kind::PersistentVolumeClaim, "data", "spec: {volumeName: disk}, status: {phase: Bound}",
                               "namespace: default, uid: own");
        const Workspace world = applied(cluster, object(Kind::PersistentVolumeClaim, "data",
                                                        "spec: {}, status: {phase: Pending}", exportedMetadata));
        const Object& claim = *world.cluster->all(Kind::PersistentVolumeClaim).front();
        COMPARE_TEXT(claim.uid(), "own");
        COMPARE_TEXT(claim.document["spec"]["volumeName"].text(), "disk");
        COMPARE_TEXT(claim.document["status"]["phase"].text(), "Bound");
    }

    void aRefusalNamesTheFile() {
        VERIFY_HAS(podNamed(applied(node("a"), pod("p", "priorityClassName: absent")), "p").refusal(), "new.yaml");
    }
};

REGISTER_TEST(AppliedTest, QCoreApplication)
#include "AppliedTest.moc"
