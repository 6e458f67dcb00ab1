#pragma once

#include "checks/Growth.h"

namespace schedscope {

/// The nodes that could be drained together without harm, the emptiest tried first, and what keeps each of the others.
struct Shrinkage {
    /// It does not lean on the nodes that `growth` adds, and is proved together with them. With `survives`, no loss of
    /// one value of that label may strand more pods for it.
    static Shrinkage of(const Scheduler& scheduler, const ClusterPtr& cluster, const Growth& growth,
                        const Symbol& survives, const Progress& progress = {});

    struct Pin {
        Symbol node;
        /// The workload, budget or pod that needs the node. Empty where the reason is the node's own.
        std::string holder;
        Text reason;
    };

    /// For `--edit`. Empty if no node can go.
    std::string edit() const;

    /// Both by name.
    std::vector<Symbol> removable;
    std::vector<Pin> pinned;
};

} // namespace schedscope
