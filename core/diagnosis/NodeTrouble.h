#pragma once

#include "diagnosis/Cause.h"
#include "model/Cluster.h"

namespace schedscope {

/// What lies behind a taint that a component set: the node's own condition, who set the taint, and what clears it.
/// `nodes` all have the taint, and are not empty. Nothing for a taint that somebody chose.
std::optional<Cause> causeBehindTaint(const Cluster& cluster, NodeSpan nodes, const Taint& taint);

Cause causeOfCordon(const Cluster& cluster, NodeSpan nodes);

/// Of a node's taints, the one to tell first: an unwell node before a cordon, and that before a chosen taint.
/// Null if it tolerates all.
const Taint* gravestTaint(const Node& node, std::span<const Toleration> tolerations);

/// For a node by itself: why it takes no pods, or that it does.
Cause causeOfNode(const Cluster& cluster, NodeIndex node);

} // namespace schedscope
