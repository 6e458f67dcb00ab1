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

/// The keys that nodes can be grouped by.
struct GroupingKeys {
    static GroupingKeys of(const NodeTable& nodes);

    /// The label keys for zones and for pools. Each is empty if no node has such a label.
    Symbol zone;
    Symbol pool;
    std::vector<Symbol> all;
};

} // namespace schedscope
