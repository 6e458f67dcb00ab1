#pragma once

#include "model/Cluster.h"

namespace schedscope {

/// How full each node is, by pool and zone.
struct PoolRoom {
    static PoolRoom of(const ClusterPtr& judged);

    struct Tile {
        Symbol node;
        /// Its scarcest resource, and the share of it that is requested.
        Symbol resource;
        double share = 0;
        bool isOutOfService = false;
    };

    struct Row {
        Text pool;
        /// "m6i.2xlarge, tainted"
        Text traits;
        /// For each of `zones`, by name.
        std::vector<std::vector<Tile>> tiles;
        /// What is free on the node with the most room: "2.1 CPU, 9Gi".
        Text mostFree;
        /// What its autoscaler allows: "2 to 39 nodes, 1 coming".
        Text bounds = {};
    };

    /// One without a name holds the nodes that have none.
    std::vector<Symbol> zones;
    /// The largest pool first.
    std::vector<Row> rows;
};

} // namespace schedscope
