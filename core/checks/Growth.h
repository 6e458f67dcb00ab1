#pragma once

#include "checks/NodeChecks.h"

namespace schedscope {

/// The fewest nodes that a greedy search finds to place all waiting pods, proved by a simulation of its edits.
struct Growth {
    /// With `survives`, the pods must also be placed after the loss of any one value of that label. Throws Error if no
    /// node has it.
    static Growth of(const Scheduler& scheduler, const ClusterPtr& cluster, const Symbol& survives,
                     const Progress& progress = {});

    /// Nodes that are alike. The pool and the zone are empty where they have none.
    struct Addition {
        Symbol pool;
        Symbol zone;
        Symbol model;
        std::size_t nodes = 0;
    };

    struct Unhelped {
        WorkloadChange workload;
        /// LABEL=VALUE, the first loss that strands it. Empty if it waits without any.
        std::string afterLossOf;
    };

    std::vector<Addition> additions;
    /// By pool, the nodes that the autoscalers add beside those.
    std::map<Symbol, std::size_t> autoscaled;
    std::vector<Unhelped> unhelped;
    /// For `--edit`.
    std::vector<std::string> edits;
    /// With the edits applied.
    ClusterPtr cluster;
    std::vector<Doubt> doubts;
};

} // namespace schedscope
