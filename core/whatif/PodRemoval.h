#pragma once

#include "model/ClusterBuilder.h"
#include "model/Workloads.h"

namespace schedscope {

/// What controllers do when a pod leaves its node: its budgets are charged, its devices freed, its volumes
/// detached and its ephemeral claims deleted. The pod itself is left to the caller.
void cleanUpAfterPod(ClusterBuilder& builder, const Pod& pod);

/// What the disruption controller would write in the status, taking every placed pod to be healthy.
std::int64_t countAllowedDisruptions(const DisruptionBudget& budget, const Cluster& cluster);

} // namespace schedscope
