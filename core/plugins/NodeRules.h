#pragma once

#include "model/NodeTable.h"
#include "model/Pod.h"

#include <set>

/// Rules about a node's labels and taints that several plugins share.
namespace schedscope::plugins {

/// The nodes that pass the pod's nodeSelector and required node affinity.
NodeMask nodesMatchingAffinity(const Pod& pod, const NodeTable& nodes);
NodeMask nodesWithToleratedTaints(std::span<const Toleration> tolerations, const NodeTable& nodes);

/// "needs zone=a (the node has b)" for each requirement that fails.
Text describeMismatch(std::span<const Requirement> requirements, const Node& node);
/// The same, for the term that comes closest.
Text describeMismatch(const NodeSelector& selector, const Node& node);

/// Narrows `names` to those among `values`; without names so far, starts with them.
void intersectNames(std::optional<std::set<Symbol>>& names, std::set<Symbol> values);

} // namespace schedscope::plugins
