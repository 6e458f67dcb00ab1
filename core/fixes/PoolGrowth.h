#pragma once

#include "diagnosis/Remedy.h"
#include "fixes/WorkBudget.h"
#include "framework/Scheduler.h"

namespace schedscope::fixes {

/// A new node would be as broken as an unwell one, and nobody adds a control-plane node for room.
bool isWorthCopying(const Cluster& cluster, NodeIndex node);

/// Adds nodes to the pool of the obstacle's node, zone by zone, until these waiting pods of its cluster all fit.
/// Nothing if no new node takes one, or if the node is not one to copy.
std::optional<Remedy> toGrowPool(const Scheduler& scheduler, WorkBudget& budget, const Obstacle& obstacle,
                                 std::span<const SymbolPair> pods);

} // namespace schedscope::fixes
