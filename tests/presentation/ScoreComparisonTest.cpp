#include "presentation/ScoreComparison.h"
#include "support/Worlds.h"

using namespace schedscope;
using namespace schedscope::testing;

class ScoreComparisonTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void putsTheLargestDifferenceFirst() {
        const Workspace world = oneNodeAvoided();
        const TracePtr trace = judged(world, "p");
        const Reweighing weighing(*trace, Reweighing::weightsOf(*trace));
        COMPARE_TEXT(describeWinner(*trace, weighing),
                     Text::tr("b wins with %1 points, 300 ahead of a.", trace->totals[trace->feasible[1]]));

        const auto comparison = ScoreComparison::of(*trace, weighing, {trace->feasible[0], trace->feasible[1]});
        QCOMPARE(comparison.rows.size(), trace->scores.size());
        const ScoreComparison::Row& first = comparison.rows.front();
        COMPARE_TEXT(first.plugin, "TaintToleration");
        COMPARE_TEXT(first.lead, "b leads by 300");
        COMPARE_TEXT(first.sides[0].weighted, "0 × 3 = 0");
        COMPARE_TEXT(first.sides[1].weighted, "100 × 3 = 300");
        VERIFY_HAS(first.sides[0].raw, "raw 1: ");
        COMPARE_TEXT(comparison.rows[1].lead, "equal");
    }

    void followsOtherWeights() {
        const Workspace world = oneNodeAvoided();
        const TracePtr trace = judged(world, "p");
        const Reweighing none(*trace, std::vector<std::int64_t>(trace->scores.size(), 0));
        VERIFY_HAS(describeWinner(*trace, none), "With these weights: a and b tie with 0 points");
        const auto comparison = ScoreComparison::of(*trace, none, {trace->feasible[0], trace->feasible[1]});
        COMPARE_TEXT(comparison.titles[1], "b: 0 points");
        COMPARE_TEXT(comparison.rows.front().lead, "equal");
    }

    void saysWhyThereAreNoScores() {
        const Workspace world = worldOf(node("a") + pod("p") + pod("huge", {}, "cpu: 99"));
        COMPARE_TEXT(whyNoScores(*judged(world, "p")), "Only a fits, so it wins without scores.");
        COMPARE_TEXT(whyNoScores(*judged(world, "huge")), "No node fits default/huge, so none is scored.");
    }

private:
    static Workspace oneNodeAvoided() {
        return worldOf(node("a", {}, "taints: [{key: k, effect: PreferNoSchedule}]") + node("b") + pod("p"));
    }
};

REGISTER_TEST(ScoreComparisonTest, QCoreApplication)

#include "ScoreComparisonTest.moc"
