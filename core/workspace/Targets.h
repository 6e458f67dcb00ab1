#pragma once

#include "whatif/FieldSelector.h"
#include "workspace/Workspace.h"

namespace schedscope {

/// Which pods a command is about.
struct PodQuery {
    /// `POD`, `NAMESPACE/POD` or `KIND/NAME`; empty for the whole queue.
    std::string target;
    /// Empty for all.
    Symbol ns;
    LabelSelector selector;
    std::optional<FieldSelector> fields = {};
    /// Only the pods of workloads of this kind.
    std::optional<Kind> ownerKind = {};

    /// Tests all but the target.
    bool selects(const Pod& pod, const Cluster& cluster) const;
    /// Whether the target is this very pod, which need not be in any cluster.
    bool namesPod(const Pod& pod) const;
    /// Whether it asks for less than a namespace's pods.
    bool isFiltered() const { return !selector.requirements.empty() || fields || ownerKind; }

    /// Takes the namespace out of a target such as `shop/deploy/web`, which is how workloads are listed.
    void takeNamespace();
    /// Takes a target that is only a kind, as in `explain pods`, for all of that kind. A pod of that name comes first.
    void expandKind(const Cluster& cluster);
};

/// Throws Error for a namespace that does not exist, or whose pods were not collected.
void checkNamespace(const Cluster& cluster, const Symbol& ns);

/// The pods without a node that are outside the query's namespace.
std::int64_t countWaitingElsewhere(const Cluster& cluster, const PodQuery& query);

/// In queue order. A workload gives its pods without a node, or else one that has one. Throws Error for a
/// target that is not there or that is ambiguous.
std::vector<const Pod*> findPods(const Workspace& workspace, const PodQuery& query);

/// Static pods, and typed pods with a nodeName, by name.
std::vector<const Pod*> podsThatBypassed(const Cluster& cluster, const PodQuery& query);

} // namespace schedscope
