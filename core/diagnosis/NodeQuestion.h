#pragma once

#include "framework/Decision.h"

namespace schedscope {

/// "Why not that node?"
struct NodeQuestion {
    /// Throws Error if there is no such node.
    NodeQuestion(const Decision& decision, const Symbol& name);

    struct Row {
        std::string_view plugin;
        std::int64_t here = 0;
        std::int64_t onWinner = 0;
    };

    Symbol node;
    /// Empty if the pod fits nowhere.
    Symbol winner;
    Text answer;
    /// Weighted scores, the largest loss first. Empty unless the node was scored.
    std::vector<Row> rows;
};

/// Throws Error, with the nearest name.
NodeIndex nodeNamed(const Cluster& cluster, const Symbol& name);

} // namespace schedscope
