#include "presentation/PreemptionPlan.h"
#include "support/Worlds.h"

using namespace schedscope;
using namespace schedscope::testing;

class PreemptionPlanTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void saysWhoGoesWhoStaysAndWhatRoomIsLeft() {
        const Workspace world = twoFullNodes();
        const Story story(judged(world, "p"));
        QCOMPARE(story.candidates.size(), 2U);
        const PreemptionPlan plan = PreemptionPlan::of(*story.decision, story.candidates.front());
        COMPARE_TEXT(plan.node, "a");
        QCOMPARE(plan.victims.size(), 1U);
        COMPARE_TEXT(plan.victims.front().pod->name, "big");
        QCOMPARE(plan.rooms.size(), 1U);
        COMPARE_TEXT(plan.rooms.front().before.describe(), "cpu: 4 of 4 taken, and it asks 2");
        COMPARE_TEXT(plan.rooms.front().after.describe(), "cpu: 2 of 4 taken, and it asks 2");
        COMPARE_TEXT(Text::join(plan.reprieved, ", "), "default/small (5)");
        COMPARE_TEXT(Text::join(plan.outOfReach, ", "), "default/peer (100)");
        VERIFY_HAS(describePreemption(story), "big");
    }

    void namesTheTieBreakThatACandidateLoses() {
        const Workspace world = twoFullNodes();
        const Story story(judged(world, "p"));
        QCOMPARE(story.candidates.size(), 2U);
        QVERIFY(CandidateSummary::of(story, 0).isChosen);
        const CandidateSummary second = CandidateSummary::of(story, 1);
        COMPARE_TEXT(second.node, "b");
        QCOMPARE(second.highestPriority, 50);
        QCOMPARE(second.victimCount, 1U);
        QVERIFY(!second.isChosen);
        COMPARE_TEXT(second.tieBreak, "has a more important victim");
    }

    void saysWhyNobodyIsEvicted() {
        const Workspace world = twoFullNodes();
        COMPARE_TEXT(describePreemption(Story(judged(world, "tiny"))), "default/tiny fits without evicting anything.");
        VERIFY_HAS(describePreemption(Story(judged(world, "humble"))), "No preemption victims found");
    }

private:
    static Workspace twoFullNodes() {
        return worldOf(
            node("a") + node("b") + pod("big", "nodeName: a, priority: 1", "cpu: 2") +
            pod("small", "nodeName: a, priority: 5", "cpu: 1") + pod("peer", "nodeName: a, priority: 100", "cpu: 1") +
            pod("whole", "nodeName: b, priority: 50", "cpu: 4") + pod("p", "priority: 100", "cpu: 2", "uid: p") +
            pod("humble", "priority: 0", "cpu: 2") + pod("tiny"));
    }
};

REGISTER_TEST(PreemptionPlanTest, QCoreApplication)

#include "PreemptionPlanTest.moc"
