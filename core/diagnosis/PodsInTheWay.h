#pragma once

#include "admission/Owners.h"
#include "framework/Decision.h"

namespace schedscope {

/// Pods whose leaving would let the pod onto a node.
struct PodsInTheWay {
    using PodTest = std::function<bool(const Pod&)>;

    /// On the first of these nodes that has one, made of the fewest and least important pods that may go.
    static std::optional<PodsInTheWay> find(const Decision& decision, NodeSpan nodes, const PodTest& mayGo);

    NodeIndex node{};
    std::vector<const Pod*> pods;
};

/// A rolling update whose new pod waits for room that only its old pods could give up.
struct StalledRollout {
    /// With `isRefusedByPeers`, the old pods are taken to be in the way although the cycle does not show it.
    static std::optional<StalledRollout> of(const Decision& decision, bool isRefusedByPeers = false);

    Owner deployment;
    PodsInTheWay inTheWay;
    std::int64_t replicas = 0;
    /// How many of the replicas are without a node already.
    std::int64_t missing = 0;
    /// As written; null for the default.
    Document maxUnavailable;
    std::int64_t allowed = 0;
};

/// A few pods by their names, and many by their owners: "infer-1 and infer-2", "deployment/inference and job/train".
Text describeHolders(const Cluster& cluster, std::vector<const Pod*> pods);

} // namespace schedscope
