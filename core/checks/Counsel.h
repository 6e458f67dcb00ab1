#pragma once

#include "checks/Impact.h"

namespace schedscope {

/// How many searches for a first fix an answer can afford on a cluster of this size.
std::size_t affordableFixesOn(const Cluster& cluster);

/// Gives each stranded workload its cause, and the first `fixCount` their first fix. `settled` is the cluster at the
/// end of the simulation.
void counsel(std::span<WorkloadChange> stranded, const Scheduler& scheduler, const ClusterPtr& settled,
             std::size_t fixCount);

} // namespace schedscope
