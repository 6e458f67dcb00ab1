#pragma once

#include "diagnosis/Cause.h"
#include "model/Cluster.h"

namespace schedscope {

/// Why these nodes repel the pod. `nodes` is not empty, and its first decides which taint or cordon is told.
Cause causeOfRepulsion(const Cluster& cluster, const Pod& pod, NodeSpan nodes);

/// Whether the pod asks for the nodes that have this taint: by a selector that leaves only such nodes, or by the
/// resource that the taint names.
bool asksForTaintedNodes(const Cluster& cluster, const Pod& pod, const Taint& taint);

} // namespace schedscope
