#pragma once

#include "autoscaling/Model.h"
#include "autoscaling/clusterautoscaler/NodeGroups.h"

namespace schedscope::autoscaling {

/// As 1.36 behaves with its default flags.
std::unique_ptr<const Model> makeClusterAutoscaler(const Cluster& cluster);

} // namespace schedscope::autoscaling
