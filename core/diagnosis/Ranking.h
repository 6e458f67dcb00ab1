#pragma once

#include "framework/Decision.h"

namespace schedscope {

/// The highest total first, and equal ones in their order.
std::vector<NodeIndex> rankByScore(std::vector<NodeIndex> nodes, const Scores& totals);

inline std::vector<NodeIndex> rankByScore(const Decision& decision) {
    return rankByScore(decision.feasible, decision.totals);
}

/// In the order of upstream's tie-breaks, the chosen one first.
std::vector<Preemption::Candidate> rankCandidates(const Preemption& preemption);

/// What makes a candidate win by this criterion, such as "it has the fewest victims".
Text describe(Preemption::Criterion criterion);

/// The first tie-break at which `other` falls behind.
Text describeLoss(const Preemption::Candidate& winner, const Preemption::Candidate& other);

} // namespace schedscope
