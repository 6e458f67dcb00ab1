#pragma once

#include "autoscaling/Answer.h"
#include "model/Workloads.h"

/// What an autoscaler has said itself.
namespace schedscope::autoscaling {

/// Null if none has said anything about the pod.
const Event* lastWordOn(const Cluster& cluster, const Pod& pod);

/// The model's answer, or where the event knows more, the event's. There must be one of the two.
Answer withOwnWord(std::optional<Answer> modelled, const Cluster& cluster, const Pod& pod);

} // namespace schedscope::autoscaling
