#pragma once

#include "checks/NodeChecks.h"

namespace schedscope {

/// Nodes drained one after another, pool by pool. Without a surge each comes back empty. With one, the replacements of
/// the next nodes are there before each drain, and a drained node is deleted.
struct Upgrade {
    /// `nodes` is not empty.
    static Upgrade of(const Rehearsal& rehearsal, std::span<const Symbol> nodes, std::size_t surge, BarePods bare,
                      const Progress& progress = {});

    /// No larger surge is tried.
    static constexpr std::size_t mostSurge = 10;

    std::size_t nodeCount = 0;
    std::size_t surge = 0;
    /// In the order of the drains, up to the first that fails.
    std::vector<Check> checks;
    /// Nothing if none gets through. Then `hopeless` is the drain that sticks with the largest.
    std::optional<std::size_t> leastSurge;
    std::optional<Check> hopeless;
};

} // namespace schedscope
