#pragma once

#include "diagnosis/Cause.h"
#include "framework/Trace.h"
#include "simulation/ScaleUp.h"

namespace schedscope {

/// What an autoscaler says of a pod that fits no node. Null for any other pod, and where nothing tells of one.
autoscaling::AnswerPtr autoscalersAnswerOn(const Decision& decision);

/// Each takes the cause of why no present node takes the pod, and adds whether one is coming.
Cause withAutoscaler(Cause cause, const Decision& decision);
/// For pods that `scaleUp` has tried, which began with `recorded` or with a run of its queue.
Cause withAutoscaler(Cause cause, std::span<const Pod* const> pods, const ScaleUp& scaleUp, const Cluster& recorded,
                     const Configuration& configuration);

/// Adds to a node's cause what keeps its autoscaler from removing it.
Cause withRemoval(Cause cause, const Scheduler& scheduler, const ClusterPtr& cluster, const Node& node);

} // namespace schedscope
