#pragma once

#include "framework/Scheduler.h"

namespace schedscope {

/// Judges the preemptor of `planned` again on `cluster`. True if it still fits nowhere, and still needs `victim` gone
/// from the node that it chose. Until an eviction has been made, a budget that now speaks for another node counts too.
bool isEvictionNeeded(const Scheduler& scheduler, const Cluster& cluster, const Trace& planned, const Pod& victim,
                      bool hasEvicted);

} // namespace schedscope
