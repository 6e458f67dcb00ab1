#include "simulation/Placing.h"
#include "simulation/Capacity.h"
#include "support/Gangs.h"
#include "whatif/CopyWriter.h"

using namespace schedscope;
using namespace schedscope::testing;

class PlacingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { unreserved_ = 0; }

    void placesAllOrNothing() {
        const Workspace world =
            worldOf(node("a") + pod("p", {}, "cpu: 2") + pod("q", {}, "cpu: 2") + pod("r", {}, "cpu: 2"));
        const PlacingResult enough = place(world, {.minimum = 2});
        COMPARE_TEXT(podsOf(enough.placements()), "default/p default/q");
        COMPARE_TEXT(podsOf(enough.refusals()), "default/r");
        COMPARE_TEXT(namesOf(world.scheduler->queue(*enough.cluster)), "r");

        const PlacingResult tooFew = place(world, {.minimum = 3});
        QVERIFY(tooFew.placements().empty());
        QCOMPARE(tooFew.fitCount, 2U);
        COMPARE_TEXT(podsOf(tooFew.refusals()), "default/r");
        VERIFY_HAS(tooFew.refusals().front()->message, "Insufficient cpu");
        QCOMPARE(tooFew.cluster, world.cluster);
    }

    void evictsOnlyIfTheMinimumIsMetAndPreemptionIsOn() {
        const std::string high = "priorityClassName: high";
        const Workspace world =
            worldOf(object(Kind::PriorityClass, "high", "value: 9") + node("a") + pod("low", "nodeName: a", "cpu: 3") +
                    pod("p", high, "cpu: 3") + pod("q", high, "cpu: 3"));
        const PlacingResult enough = place(world, {.minimum = 1});
        QCOMPARE(enough.victims(), std::vector<std::string>{"default/low"});
        COMPARE_TEXT(podsOf(enough.placements()), "default/p");
        QCOMPARE(enough.cluster->count(Kind::Pod), 2U);

        for (const PlacingResult& none : {place(world, {.minimum = 2}), place(world, {.mayPreempt = false})}) {
            QVERIFY(none.victims().empty() && none.placements().empty());
            QCOMPARE(none.cluster, world.cluster);
        }
    }

    void aPodWaitsAtPermitUntilAnotherAllowsIt() {
        const PlacingResult result = place(gangWorld(node("a") + gangMember("p", "g", 2) + gangMember("q", "g", 2)));
        COMPARE_TEXT(podsOf(result.placements()), "default/q default/p");
        QVERIFY(result.cluster->waitingPods().empty());
        QCOMPARE(unreserved_.load(), 0);
    }

    void aWaitingPodHoldsItsRoomUntilItTimesOut() {
        const Workspace world =
            gangWorld(node("a") + gangMember("p", "g", 3) + gangMember("q", "g", 3) + pod("r", {}, "cpu: 3"));
        const PlacingResult result = place(world);
        COMPARE_TEXT(Text::join(textsOf(result.steps, &PlacingResult::Step::headline), "; "),
                     "1 NodeResourcesFit; rejected due to timeout after waiting 15m0s at plugin Gang; "
                     "its gang broke up; a (1 fit)");
        COMPARE_TEXT(result.refusals().back()->message, "0/1 nodes are available: 1 its gang broke up.");
        COMPARE_TEXT(namesOf(world.scheduler->queue(*result.cluster)), "p q");
        QCOMPARE(unreserved_.load(), 2);
    }

    void aWaitingPodHoldsItsVolumeUntilItTimesOut() {
        const std::string traits = "accessModes: [ReadWriteOnce], storageClassName: local";
        const auto claim = [&](const char* name) {
            return object(Kind::PersistentVolumeClaim, name,
                          "spec: {resources: {requests: {storage: 1Gi}}, " + traits + "}");
        };
        const auto mount = [](const char* name) {
            return fmt::format("volumes: [{{name: v, persistentVolumeClaim: {{claimName: {}}}}}]", name);
        };
        const PlacingResult result = place(
            gangWorld(node("a") +
                      object(Kind::StorageClass, "local",
                             "provisioner: kubernetes.io/no-provisioner, volumeBindingMode: WaitForFirstConsumer") +
                      object(Kind::PersistentVolume, "disk",
                             "spec: {capacity: {storage: 1Gi}, hostPath: {path: /d}, " + traits + "}") +
                      claim("p") + claim("q") + gangMember("p", "g", 2, mount("p")) + pod("q", mount("q"))));
        VERIFY_HAS(result.steps.front().message, "didn't find available persistent volumes to bind");
        COMPARE_TEXT(podsOf(result.placements()), "default/q");
    }

    void aVictimThatWaitsIsRejectedAndNotDeleted() {
        const Workspace world = gangWorld(object(Kind::PriorityClass, "high", "value: 9") + node("a") +
                                          gangMember("low", "g", 2) + pod("p", "priorityClassName: high", "cpu: 4"));
        const std::array pods = {&podNamed(world, "low"), &podNamed(world, "p")};
        const PlacingResult result = placeTogether(*world.scheduler, world.cluster, pods);
        COMPARE_TEXT(podsOf(result.placements()), "default/p");
        COMPARE_TEXT(result.refusals().front()->headline, "preempted");
        QVERIFY(result.victims().empty());
        QCOMPARE(result.cluster->count(Kind::Pod), 2U);
    }

    void capacityCountsOnlyCopiesThatArePermitted() {
        const Workspace world = gangWorld(node("a") + gangMember("p", "g", 3));
        QCOMPARE(Capacity::of(*world.scheduler, *world.cluster, podNamed(world, "p"), 100).copies, 3U);
    }

    void aPodAloneOnACopyTimesOut() {
        const Workspace world = gangWorld(node("a") + gangMember("p", "g", 2, {}, "timeout: '1500'"));
        ClusterBuilder copy(*world.cluster);
        const Status status = CopyWriter(copy).complete(judge(*world.scheduler, world.cluster, podNamed(world, "p")));
        COMPARE_TEXT(status.reason, "rejected due to timeout after waiting 1.5s at plugin Gang");
        QCOMPARE(copy.current().waitingPods().size(), 1U);
        QCOMPARE(unreserved_.load(), 1);
    }

    void everyWaitingPluginMustAllowThePod() {
        using namespace std::chrono_literals;
        const Workspace world = worldOf(pod("p"));
        const Pod& waiting = podNamed(world, "p");
        const auto any = [](const Pod&) { return true; };
        WaitingPods pods;
        pods.add(waiting, {{"Slow", 1min}, {"Quick", 1s}});
        const WaitingPods::TimePoint quickEnds = pods.nextDeadline();
        pods.allow("Quick", any);
        QCOMPARE(pods.answerFor(waiting, quickEnds).status.code, Code::Wait);
        QVERIFY(pods.nextDeadline() == quickEnds + 59s);
        pods.allow("Slow", any);
        QCOMPARE(pods.reject("Slow", "too late", any), 0U);
        QCOMPARE(pods.answerFor(waiting, WaitingPods::TimePoint::max()).status.code, Code::Success);
    }

private:
    Workspace gangWorld(const std::string& text) { return withGangs(worldOf(text), unreserved_); }

    static PlacingResult place(const Workspace& world, const PlacingOptions& options = {}) {
        return placeTogether(*world.scheduler, world.cluster, world.queue(), options);
    }

    static Text podsOf(const std::vector<const PlacingResult::Step*>& steps) {
        return Text::join(textsOf(steps, &PlacingResult::Step::pod), " ");
    }

    std::atomic<int> unreserved_ = 0;
};

REGISTER_TEST(PlacingTest, QCoreApplication)
#include "PlacingTest.moc"
