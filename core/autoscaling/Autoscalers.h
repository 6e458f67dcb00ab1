#pragma once

#include "autoscaling/Model.h"

namespace schedscope::autoscaling {

/// The autoscalers whose objects the cluster holds. It is quick.
std::vector<Autoscaler> autoscalersOf(const Cluster& cluster);

/// Whether an object or an event may tell of an autoscaler. It is quick.
bool mayAnswer(const Cluster& cluster, const Pod& pod);

/// Of two autoscalers, the more hopeful. Null if nothing tells of one.
AnswerPtr ask(const ClusterPtr& cluster, const Question& question);

std::vector<PoolState> poolsOf(const ClusterPtr& cluster);

struct Removal {
    Autoscaler autoscaler;
    std::vector<Blocker> blockers;
};
/// Nothing for a node that no autoscaler manages.
std::optional<Removal> removalOf(const ClusterPtr& cluster, const Node& node);

} // namespace schedscope::autoscaling
