#pragma once

#include "diagnosis/Workload.h"
#include "workspace/Targets.h"

namespace schedscope {

/// What `explain` and `fix` are asked about: everything, a pod, a workload, a claim or a node.
struct Subject {
    /// Throws Error for a target that is not there or that is ambiguous.
    static Subject of(const Workspace& workspace, const PodQuery& query);

    /// Those without a node, in queue order, or else one that has one. A workload may have none.
    std::vector<const Pod*> pods;
    /// Empty for everything, and for a node.
    std::vector<Workload> workloads;
    /// The claim or the node.
    const Object* object = nullptr;
    bool isPod = false;

    bool isEverything() const { return workloads.empty() && object == nullptr; }
};

/// Whether the query's namespace, selectors and kind pick the workload, by its pods or by its template.
bool selects(const PodQuery& query, const Workload& workload, const Cluster& cluster);

} // namespace schedscope
