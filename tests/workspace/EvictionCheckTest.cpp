#include "workspace/scheduling/EvictionCheck.h"
#include "support/Worlds.h"

using namespace schedscope;
using namespace schedscope::testing;

class EvictionCheckTest : public QObject {
    Q_OBJECT

    const std::string victim_ = pod("victim", "nodeName: a", "cpu: 4", "namespace: default, uid: v, labels: {app: v}");
    const std::string urgent_ = pod("urgent", "priority: 1000", "cpu: 4", "namespace: default, uid: u");
    const std::string rest_ =
        node("a") + node("b") + pod("other", "nodeName: b, priority: 10", "cpu: 4", "namespace: default, uid: o");

    bool isNeededIn(const std::string& later, bool hasEvicted = false) const {
        const Workspace first = worldOf(rest_ + victim_ + urgent_);
        return isEvictionNeeded(*first.scheduler, *worldOf(later).cluster, *judged(first, "urgent"),
                                podNamed(first, "victim"), hasEvicted);
    }

private Q_SLOTS:
    void holdsWhileNothingHelpsThePod() {
        QVERIFY(isNeededIn(rest_ + victim_ + urgent_));
        QVERIFY(isNeededIn(rest_ + victim_ + urgent_ + node("small", {}, {}, "cpu: 1, memory: 8Gi, pods: 110")));
    }

    void endsWithNewRoomOrWithEitherPod() {
        QVERIFY(!isNeededIn(rest_ + victim_ + urgent_ + node("empty")));
        QVERIFY(!isNeededIn(rest_ + victim_));
        QVERIFY(!isNeededIn(rest_ + urgent_ + pod("victim", "nodeName: a", "cpu: 4", "namespace: default, uid: anew")));
    }

    void aNewBudgetCountsUntilTheFirstEviction() {
        const std::string budget =
            object(Kind::PodDisruptionBudget, "v", "spec: {minAvailable: 1, selector: {matchLabels: {app: v}}}");
        QVERIFY(!isNeededIn(rest_ + victim_ + urgent_ + budget));
        QVERIFY(isNeededIn(rest_ + victim_ + urgent_ + budget, true));
    }
};

REGISTER_TEST(EvictionCheckTest, QCoreApplication)
#include "EvictionCheckTest.moc"
