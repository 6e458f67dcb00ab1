#pragma once

#include "model/Cluster.h"

namespace schedscope {

/// Nodes that a view shows together.
struct NodeSet {
    Text title;
    std::vector<NodeIndex> nodes;
};

/// A set for each value of a label, and one for the nodes without it, each in the order of `order`.
std::vector<NodeSet> groupByLabel(const NodeTable& nodes, NodeSpan order, const Symbol& key);

/// A set for each pool, the largest first. Nodes that are in none make one set, or two with the control plane.
std::vector<NodeSet> groupByPool(const NodeTable& nodes, NodeSpan order);

/// The keys that nodes can be grouped by.
struct GroupingKeys {
    static GroupingKeys of(const NodeTable& nodes);

    /// The label key for zones. Empty if no node has one.
    Symbol zone;
    std::vector<Symbol> all;
};

} // namespace schedscope
