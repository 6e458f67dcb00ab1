#pragma once

#include "autoscaling/Answer.h"
#include "framework/Scheduler.h"

namespace schedscope {

/// The nodes that the cluster's autoscalers would add for some waiting pods, within their limits. A node counts only
/// if the scheduler then puts the pod there.
struct ScaleUp {
    /// Past `mostNodes`, the remaining pods are left as they are.
    static ScaleUp of(const Scheduler& scheduler, const ClusterPtr& start, std::span<const Pod* const> pods,
                      std::size_t mostNodes = 5000);

    /// With the new nodes, and no pod placed on them.
    ClusterPtr appliedTo(const Cluster& base) const;

    /// With the nodes, and the pods placed.
    ClusterPtr cluster;
    std::vector<autoscaling::Launch> launches;
    /// For each pod that gets a node, by "namespace/name", the answer that brings it. Null if it fits a present one.
    std::map<std::string, autoscaling::AnswerPtr> served;
    /// False if some pods were not tried.
    bool isWhole = false;
};

/// "2 nodes to general and 1 node to gpu"
Text describeAdded(const std::map<Symbol, std::size_t>& nodesByPool);

} // namespace schedscope
