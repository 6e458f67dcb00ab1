#include "support/Worlds.h"
#include "workspace/Targets.h"

using namespace schedscope;
using namespace schedscope::testing;

namespace {

std::string ownedBy(Kind kind, std::string_view name) {
    return fmt::format("ownerReferences: [{{apiVersion: {}, kind: {}, name: {}, uid: o, controller: true}}], ",
                       infoOf(kind).apiVersion, infoOf(kind).name, name);
}

std::string allPodsIn(const std::string& text) {
    return namesOf(worldOf(node("a") + text).cluster->all<Pod>());
}

const std::string webLabels = "labels: {app: web}, ";
const std::string revisionLabels = "labels: {app: web, pod-template-hash: 6d5f8b7c9}, ";
const std::string cronJob =
    object(Kind::CronJob, "web",
           "spec: {schedule: '@daily', jobTemplate: {spec: {template: {spec: {containers: [{name: a, image: a}]}}}}}");

} // namespace

/// A typed workload that is given beside its own pods makes only those that it lacks.
class OwnPodsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void countsThePodOfATypedReplicaSet() {
        const Workspace world = Workspace::open({.files = {pathOf("data/typed-deployment-with-its-pod.yaml")}});
        COMPARE_TEXT(namesOf(world.queue()), "router-6d5f8b7c9-b7k2p");
        COMPARE_TEXT(warningsOf(world), "");
    }

    void countsADeploymentsPodsWithoutTheirReplicaSet() {
        const std::string owner = ownedBy(Kind::ReplicaSet, "web-6d5f8b7c9");
        for (const std::string& metadata : {revisionLabels + owner, webLabels + owner, revisionLabels, webLabels}) {
            for (const char* stored : {"", "uid: u"}) {
                const Workspace world = worldOf(node("a") + workload(Kind::Deployment, "web", "replicas: 2") +
                                                pod("web-6d5f8b7c9-b7k2p", "nodeName: a", {}, metadata + stored));
                COMPARE_TEXT(namesOf(world.cluster->all<Pod>()), "web-6d5f8b7c9-1 web-6d5f8b7c9-b7k2p");
            }
        }
    }

    void countsPodsWhoseNodeIsNotGiven() {
        COMPARE_TEXT(allPodsIn(workload(Kind::Deployment, "web") +
                               pod("web-x", "nodeName: gone", {},
                                   revisionLabels + ownedBy(Kind::ReplicaSet, "web-6d5f8b7c9") + "uid: u")),
                     "web-x");
    }

    void leavesThePodsOfOthersAlone() {
        for (const std::string& other : {pod("web-debug", {}, {}, webLabels), pod("web-6d5f8b7c9-b7k2p"),
                                         pod("web-0", {}, {}, webLabels + ownedBy(Kind::StatefulSet, "web")),
                                         pod("web-6d5f8b7c9-b7k2p", {}, {}, revisionLabels + "namespace: other")}) {
            QCOMPARE(worldOf(workload(Kind::Deployment, "web") + other).cluster->count(Kind::Pod), 2U);
        }
    }

    void adoptsOrphans() {
        for (const Kind kind : {Kind::ReplicaSet, Kind::StatefulSet, Kind::DaemonSet, Kind::Job}) {
            const Workspace world = worldOf(node("a") + workload(kind, "web") +
                                            pod("web-0", "nodeName: a", {}, "labels: {app: web, job-name: web}"));
            COMPARE_TEXT(namesOf(world.cluster->all<Pod>()), "web-0");
            QCOMPARE(podNamed(world, "web-0").controller()["kind"].text(), infoOf(kind).name);
        }
    }

    void countsAJobsCompletions() {
        const std::string done =
            object(Kind::Pod, "done", "spec: {containers: [{name: a, image: a}]}, status: {phase: Succeeded}",
                   ownedBy(Kind::Job, "web") + "uid: u");
        COMPARE_TEXT(allPodsIn(workload(Kind::Job, "web") + done), "done");
        COMPARE_TEXT(allPodsIn(workload(Kind::Job, "web", "parallelism: 3, completions: 3") + done),
                     "done web-1 web-2");
    }

    void startsNoRunBesideACronJobsOwn() {
        const std::string running = pod("p", {}, {}, ownedBy(Kind::Job, "web-29000000"));
        COMPARE_TEXT(allPodsIn(cronJob + running), "p");
        COMPARE_TEXT(allPodsIn(cronJob + running +
                               object(Kind::Job, "web-29000000", {}, ownedBy(Kind::CronJob, "web") + "uid: u")),
                     "p");
        COMPARE_TEXT(allPodsIn(cronJob + pod("p", {}, {}, ownedBy(Kind::Job, "web-setup"))), "p web-next-1");
    }

    void warnsOfPodsThatDifferFromTheTemplate() {
        const std::string own = pod("web-6d5f8b7c9-b7k2p", "nodeName: a", "cpu: 1", revisionLabels + "uid: u");
        const auto warningsFor = [&](std::string_view spec, std::string_view requests) {
            return warningsOf(worldOf(node("a") + own + workload(Kind::Deployment, "web", {}, spec, requests)));
        };
        COMPARE_TEXT(warningsFor({}, "cpu: 1000m"), "");
        VERIFY_HAS(warningsFor({}, "cpu: 9"), "the pods of Deployment default/web differ from this template");
        VERIFY_HAS(warningsFor("nodeSelector: {disk: ssd}", "cpu: 1"), "differ from this template");
    }

    void takesTheLaterOfTwoCopies() {
        const Workspace world = worldOf(workload(Kind::Deployment, "web", {}, {}, "cpu: 1") +
                                        workload(Kind::Deployment, "web", {}, {}, "cpu: 2"));
        QCOMPARE(world.queue().size(), 1U);
        QCOMPARE(world.queue().front()->containers.front().requests.amount(Symbol("cpu")), 2000);
    }
};

REGISTER_TEST(OwnPodsTest, QCoreApplication)
#include "OwnPodsTest.moc"
