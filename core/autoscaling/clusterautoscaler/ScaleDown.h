#pragma once

#include "autoscaling/Answer.h"
#include "autoscaling/clusterautoscaler/NodeGroups.h"

namespace schedscope::autoscaling {

/// With Cluster Autoscaler's default flags.
std::vector<Blocker> scaleDownBlockersOf(const Node& node, const NodeGroup& group, const Cluster& cluster);

} // namespace schedscope::autoscaling
