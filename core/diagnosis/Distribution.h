#pragma once

#include "diagnosis/Cause.h"
#include "diagnosis/Workload.h"
#include "framework/Scheduler.h"

namespace schedscope {

/// For a workload whose pods all have a node: their spread over zones and nodes, and what made a lopsided one.
Cause causeOfDistribution(const Scheduler& scheduler, const ClusterPtr& cluster, const Workload& workload);

} // namespace schedscope
