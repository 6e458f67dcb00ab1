#include "framework/Preemption.h"

#include <algorithm>

namespace schedscope {

std::vector<Preemption::Victim> Preemption::victimsOf(const Candidate& candidate) const {
    std::vector<Victim> result;
    result.reserve(candidate.victimCount);
    for (std::size_t at = candidate.firstVictim; at < candidate.firstVictim + candidate.victimCount; ++at) {
        result.push_back({victims[at]->pod, brokenBudgets.empty() ? nullptr : brokenBudgets[at]});
    }
    return result;
}

void Preemption::addCandidate(NodeIndex node, std::span<const Resident* const> evicted, std::int64_t pdbViolations) {
    // Each priority is shifted above zero, so that more victims never make a smaller sum.
    std::int64_t prioritySum = std::ssize(evicted) << 31U;
    const Resident* mostImportant = evicted.front();
    for (const Resident* victim : evicted) {
        prioritySum += victim->priority;
        mostImportant = lesserOf(mostImportant, victim);
    }
    const Rank rank = {pdbViolations, evicted.front()->priority, prioritySum, std::ssize(evicted),
                       -mostImportant->started.time_since_epoch().count()};
    candidates.push_back({node, victims.size(), evicted.size(), pdbViolations, rank});
    victims.insert(victims.end(), evicted.begin(), evicted.end());
}

void Preemption::choose() {
    const Rank least = std::ranges::min(candidates, {}, &Candidate::rank).rank;
    std::ranges::copy_if(candidates, std::back_inserter(best),
                         [&](const Candidate& each) { return each.rank == least; });
    for (const Candidate& other : candidates) {
        if (other.node != best.front().node) {
            const auto differsAt = static_cast<Criterion>(std::ranges::mismatch(least, other.rank).in1 - least.begin());
            decidedBy = std::max(decidedBy.value_or(differsAt), differsAt);
        }
    }
}

std::vector<const Pod*> victimPods(const Preemption& preemption, const Preemption::Candidate& candidate) {
    std::vector<const Pod*> pods;
    std::ranges::transform(preemption.victimsOf(candidate), std::back_inserter(pods), &Preemption::Victim::pod);
    return pods;
}

} // namespace schedscope
