#pragma once

#include "autoscaling/Answer.h"
#include "autoscaling/clusterautoscaler/NodeGroups.h"

namespace schedscope::autoscaling {

/// What Cluster Autoscaler takes a group's next node to be. Nothing where only the cloud knows.
std::optional<Launch> templateOf(const NodeGroup& group, const Cluster& cluster);

/// A member that has registered and is not ready yet, as it will be. Nothing if there is none.
std::optional<Launch> startingMemberOf(const NodeGroup& group, const Cluster& cluster);

} // namespace schedscope::autoscaling
