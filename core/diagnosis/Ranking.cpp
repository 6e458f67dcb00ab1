#include "diagnosis/Ranking.h"

namespace schedscope {

std::vector<NodeIndex> rankByScore(std::vector<NodeIndex> nodes, const Scores& totals) {
    std::ranges::stable_sort(nodes, std::greater(), [&](NodeIndex node) { return totals[node]; });
    return nodes;
}

std::vector<Preemption::Candidate> rankCandidates(const Preemption& preemption) {
    std::vector<Preemption::Candidate> ranked = preemption.candidates;
    std::ranges::stable_sort(ranked, {}, &Preemption::Candidate::rank);
    return ranked;
}

Text describe(Preemption::Criterion criterion) {
    using Criterion = Preemption::Criterion;
    switch (criterion) {
    case Criterion::Violations:
        return Text::tr("it breaks the fewest disruption budgets");
    case Criterion::HighestPriority:
        return Text::tr("its most important victim has the lowest priority");
    case Criterion::PrioritySum:
        return Text::tr("its victims are the fewest or have the lowest priorities in sum");
    case Criterion::VictimCount:
        return Text::tr("it has the fewest victims");
    case Criterion::StartTime:
        return Text::tr("its victims are the youngest");
    default:
        return Text::tr("it comes first by name among equals, of which the real scheduler may choose any");
    }
}

Text describeLoss(const Preemption::Candidate& winner, const Preemption::Candidate& other) {
    const std::array losses = {Text::tr("breaks more budgets"),
                               Text::tr("has a more important victim"),
                               Text::tr("has a higher sum of priorities"),
                               Text::tr("has more victims"),
                               Text::tr("has older victims"),
                               Text::tr("ties; the real scheduler may choose either")};
    return losses[std::ranges::mismatch(winner.rank, other.rank).in1 - winner.rank.begin()];
}

} // namespace schedscope
