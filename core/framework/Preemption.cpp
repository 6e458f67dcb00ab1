#include "framework/Preemption.h"

#include <algorithm>

namespace schedscope {

void Preemption::addCandidate(NodeIndex node, std::size_t firstVictim, std::int64_t pdbViolations,
                              std::int32_t firstPriority, std::int64_t prioritySum, Time started) {
    // Each priority is shifted above zero, so that more victims never make a smaller sum.
    constexpr std::int64_t shift = std::int64_t{1} << 31U;
    const std::size_t count = victims.size() - firstVictim;
    const auto signedCount = static_cast<std::int64_t>(count);
    const Rank rank = {pdbViolations, firstPriority, prioritySum + signedCount * shift, signedCount,
                       -started.time_since_epoch().count()};
    candidates.push_back({node, firstVictim, count, pdbViolations, rank});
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

} // namespace schedscope
