#pragma once

#include "simulation/Placing.h"

namespace schedscope {

/// Preemption for a whole PodGroup, as since 1.37: it is placed as if all pods of a lower priority were gone, and each
/// of those that then still fits beside it stays. Gives a step for each member that gets a node, with the victims
/// there; none if fewer than `needed` do.
std::vector<PlacingResult::Step> preemptForGroup(const Scheduler& podByPod, const ClusterPtr& cluster,
                                                 std::span<const Pod* const> members, std::int64_t needed);

} // namespace schedscope
