#pragma once

#include "workspace/Workspace.h"

namespace schedscope {

/// Which pods a command is about.
struct PodQuery {
    /// `POD`, `NAMESPACE/POD` or `KIND/NAME`; empty for the whole queue.
    std::string target;
    /// Empty for all.
    Symbol ns;
    LabelSelector selector;

    /// Tests the namespace and the labels, but not the target.
    bool selects(const Pod& pod) const { return (ns.empty() || pod.ns == ns) && selector.matches(pod.labels); }
};

/// In queue order. A workload gives its pods without a node, or else one that has one. Throws Error for a
/// target that is not there or that is ambiguous.
std::vector<const Pod*> findPods(const Workspace& workspace, const PodQuery& query);

/// Static pods, and typed pods with a nodeName, by name.
std::vector<const Pod*> podsThatBypassed(const Cluster& cluster, const PodQuery& query);

} // namespace schedscope
