#pragma once

#include "plugins/ScoreShape.h"
#include "plugins/VolumeBinding/DelayedClaim.h"

#include <map>

namespace schedscope::plugins {

/// How much of each class's storage a pod's claims would take on one node.
class StorageLoad {
public:
    /// `volumes` has one for each claim, and null for one to provision. Those count only where there are no others.
    StorageLoad(std::span<const DelayedClaim> claims, std::span<const PersistentVolume* const> volumes, NodeIndex node);

    std::int64_t score(const ScoreShape& shape) const;
    Text describe(const ScoreShape& shape) const;

private:
    struct Use {
        Quantity requested;
        Quantity capacity;

        std::int64_t utilization() const;
    };

    std::map<Symbol, Use> byClass_;
};

} // namespace schedscope::plugins
