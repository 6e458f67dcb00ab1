#pragma once

#include "model/Gang.h"
#include "simulation/Placing.h"

namespace schedscope {

/// Whether the pod has its turn together with its group, in one cycle.
bool hasGroupCycle(const Scheduler& scheduler, const Cluster& cluster, const Pod& pod);

/// What one such cycle decides, tried on a copy.
struct GroupCycle {
    /// `podByPod` knows no gangs. `members` wait in `cluster`, and `needed` of them must fit.
    GroupCycle(const Scheduler& podByPod, const ClusterPtr& cluster, std::span<const Pod* const> members,
               std::int64_t needed, bool mayPreempt);

    /// Enough of them fit, and they are then placed like any other pods.
    bool starts = false;
    /// Evictions that happen first. In 1.36 they do even if the group does not start.
    std::vector<PlacingResult::Step> preemptions;
    /// One for each member, if it does not start.
    std::vector<PlacingResult::Step> refusals;
};

} // namespace schedscope
