#pragma once

#include "diagnosis/Workload.h"

namespace schedscope::fixes {

/// The pods that a controller makes only later, which a proof must place too.

/// A cluster with some more pods that wait.
struct LaterPods {
    ClusterPtr cluster;
    std::vector<const Pod*> pods;
};

/// A StatefulSet in order makes its other pods once the waiting one runs. They are left out where their claims would
/// have to be bound first, which is not played.
ClusterPtr withSuccessors(const ClusterPtr& cluster, const Workload& workload);

/// A rollout further on: `old` are gone, and `count` pods like `exemplar` have been made.
LaterPods withReplacements(const Cluster& cluster, std::span<const Pod* const> old, const Pod& exemplar,
                           std::int64_t count);

} // namespace schedscope::fixes
