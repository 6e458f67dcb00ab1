#include "support/Gangs.h"
#include "support/LiveCluster.h"
#include "workspace/LiveSource.h"
#include "workspace/scheduling/Binder.h"
#include "workspace/scheduling/SchedulingLoop.h"

#include <thread>

using namespace schedscope;
using namespace schedscope::testing;

/// Runs with KUBECONFIG set to an empty cluster.
class LivePermitTest : public QObject, LiveCluster {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        QVERIFY2(qEnvironmentVariableIsSet("KUBECONFIG"), "Run this through ctest, which starts a control plane.");
        create(node("a"));
        kubectl("create priorityclass high --value=1000");
        client_ = connectTo(settings_, ApiClient::Access::ReadWrite);
    }

    void cleanup() {
        loop_ = {};
        kubectl("delete pods --all --force");
        unreserved_ = 0;
        log_.clear();
    }

    void theLoopHoldsAPodAndItsRoomUntilItIsAllowed() {
        startLoop();
        create(gangMember("p", "g", 2));
        QTRY_VERIFY_WITH_TIMEOUT(hasLogged("default/p waits at Permit"), patience);
        create(pod("large", {}, "cpu: 4"));
        QTRY_VERIFY_WITH_TIMEOUT(hasLogged("default/large as Unschedulable"), patience);
        COMPARE_TEXT(nodeOf("p"), "");
        create(gangMember("q", "g", 2));
        QTRY_VERIFY_WITH_TIMEOUT(hasLogged("Bound default/p to a") && hasLogged("Bound default/q to a"), patience);
        QCOMPARE(unreserved_.load(), 0);
    }

    void theLoopTimesAPodOutAndFreesItsRoom() {
        create(gangMember("p", "g", 2, {}, "timeout: '200'") + pod("q", {}, "cpu: 4"));
        startLoop();
        QTRY_VERIFY_WITH_TIMEOUT(hasLogged("default/p as Unschedulable: 0/1 nodes are available: 1 rejected due to "
                                           "timeout after waiting 200ms at plugin Gang."),
                                 patience);
        QTRY_VERIFY_WITH_TIMEOUT(hasLogged("Bound default/q to a"), patience);
        QVERIFY(unreserved_ > 0);
        COMPARE_TEXT(nodeOf("p"), "");
    }

    void theLoopUnreservesADeletedPodWhichRejectsItsGang() {
        create(gangMember("p", "g", 3) + gangMember("q", "g", 3));
        startLoop();
        QTRY_VERIFY_WITH_TIMEOUT(hasLogged("default/q waits at Permit"), patience);
        kubectl("delete pod p");
        QTRY_VERIFY_WITH_TIMEOUT(hasLogged("default/q as Unschedulable: 0/1 nodes are available: 1 its gang broke up."),
                                 patience);
    }

    void theLoopRejectsAVictimThatWaitsAndDoesNotDeleteIt() {
        create(gangMember("low", "g", 2));
        startLoop();
        QTRY_VERIFY_WITH_TIMEOUT(hasLogged("default/low waits at Permit"), patience);
        create(pod("p", "priorityClassName: high", "cpu: 4"));
        QTRY_VERIFY_WITH_TIMEOUT(hasLogged("Bound default/p to a") && hasLogged("1 preempted."), patience);
        COMPARE_TEXT(nodeOf("low"), "");
    }

    void bindWaitsForTheTimeoutAndThenFails() {
        create(gangMember("p", "g", 2, {}, "timeout: '200'"));
        Listing listing = list();
        const Workspace world = withGangs(Workspace::of(listing.dump, settings_), unreserved_);
        const auto trace = judge(*world.scheduler, world.cluster, podNamed(world, "p"));
        WriteChannel channel(*client_, {}, logger());
        COMPARE_TEXT(errorOf([&] { bindJudgedPod(trace, trace->bestNodes.front(), listing, channel); }),
                     "default/p was not bound, as Gang failed at Permit: rejected due to timeout after waiting 200ms "
                     "at plugin Gang");
        QCOMPARE(unreserved_.load(), 1);
        COMPARE_TEXT(nodeOf("p"), "");
    }

private:
    static constexpr int patience = 30'000;

    Listing list() { return Listing::take(*client_, kindsForScheduling(), settings_.ns); }

    std::function<void(const Text&)> logger() {
        return [this](const Text& line) {
            const std::scoped_lock lock(mutex_);
            log_ += shown(line) + '\n';
        };
    }
    bool hasLogged(const QString& part) {
        const std::scoped_lock lock(mutex_);
        return log_.contains(part);
    }

    void startLoop() {
        loop_ = std::jthread([this](const std::stop_token& stop) {
            Listing listing = list();
            const Workspace world = withGangs(Workspace::of(listing.dump, settings_), unreserved_);
            WriteChannel channel(*client_, {}, logger());
            channel.stop = stop;
            const SchedulingOptions options{.mayPreempt = true, .log = logger()};
            const std::atomic<bool> pauses = false;
            SchedulingLoop(std::move(listing), world, {names::defaultScheduler}, channel, options, pauses).run();
        });
    }

    Settings settings_;
    std::unique_ptr<ApiClient> client_;
    std::atomic<int> unreserved_ = 0;
    std::mutex mutex_;
    QString log_;
    std::jthread loop_;
};

REGISTER_TEST(LivePermitTest, QCoreApplication)
#include "LivePermitTest.moc"
