#pragma once

#include "framework/Decision.h"

namespace schedscope {

/// Who holds one resource of a node.
struct Room {
    struct Share {
        const Pod* pod = nullptr;
        std::int64_t amount = 0;
    };

    /// Counts the nominated pods that the decision's pod must leave room to, and leaves out `leaving`.
    static Room of(const Decision& decision, NodeIndex node, const Symbol& resource,
                   std::span<const Pod* const> leaving = {});
    /// What the pod lacks on that node, or else CPU and memory.
    static std::vector<Symbol> resourcesAtStake(const Decision& decision, NodeIndex node);

    /// "cpu: 3 of 4 taken, and it asks 2"
    Text describe() const;

    Symbol resource;
    std::int64_t allocatable = 0;
    std::int64_t taken = 0;
    std::int64_t asked = 0;
    /// What each pod holds, the largest share first.
    std::vector<Share> shares;
};

} // namespace schedscope
