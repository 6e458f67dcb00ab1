#pragma once

#include "whatif/WhatIf.h"

namespace schedscope {

/// What NoExecute taints do to the pods of their nodes.

std::vector<Taint> evictingTaintsOf(const Node& node);

/// How many seconds the pod may stay under these NoExecute taints; nothing for ever.
std::optional<std::int64_t> tolerationSecondsOf(const Pod& pod, std::span<const Taint> taints);

/// The pods that the edits' taints evicted at once, and those that have yet to go, the soonest first.
std::vector<Eviction> evictionTimeline(const Cluster& cluster, std::span<const EditRecord> edits);

} // namespace schedscope
