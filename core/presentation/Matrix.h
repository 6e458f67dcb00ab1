#pragma once

#include "presentation/NodeSets.h"
#include "presentation/Overview.h"
#include "presentation/Story.h"

namespace schedscope {

/// Pods, or one pod's plugins, against nodes or sets of nodes.
struct Matrix {
    struct Layout {
        /// A column for each value of this label; or for each set of nodes with equal verdicts; or else for each node.
        Symbol label;
        bool mergesEqual = false;
        /// Sorts the nodes by how near they come to taking the story's pod, instead of by name.
        bool nearestFirst = false;
    };

    struct Row {
        Text title;
        SymbolPair pod;
        std::string plugin;
        VerdictsPtr verdicts;
    };

    /// The best node of a column, and how many of its nodes fit.
    struct Cell {
        NodeIndex node{};
        Standing standing = Standing::NotJudged;
        std::size_t fitting = 0;
    };

    /// `story` may be null.
    static Matrix ofQueue(const Overview& overview, const Story* story, const Layout& layout);
    static Matrix ofPlugins(const Story& story, const Layout& layout);

    /// A preview of a matrix of pods: these rows as `side` has them, and all else as it was. It changes nothing if
    /// `side` has other nodes.
    Matrix withRowsJudged(const Comparison::Side& side, std::size_t first, std::size_t count) const;

    Cell cell(std::size_t row, std::size_t column) const;
    std::optional<std::size_t> columnOf(const Symbol& node) const;

    ClusterPtr cluster;
    std::vector<Row> rows;
    std::vector<NodeSet> columns;
    /// For each column, how many rows pass on one of its nodes.
    std::vector<std::size_t> totals;

private:
    void arrange(const Story* story, const Layout& layout);
    void countTotals();
    std::vector<NodeSet> groupByVerdicts(NodeSpan order) const;

    PerNode<std::uint32_t> columnOfNode_;
};

} // namespace schedscope
