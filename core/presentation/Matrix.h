#pragma once

#include "presentation/NodeSets.h"
#include "presentation/Overview.h"
#include "presentation/Story.h"

namespace schedscope {

/// Workloads, pods, or one pod's plugins, against nodes or sets of nodes.
struct Matrix {
    struct Layout {
        enum class Columns : std::uint8_t { Nodes, Pools, EqualVerdicts, Label };

        Columns columns = Columns::Nodes;
        Symbol label = {};
        /// Sorts the nodes by how near they come to taking the story's pod, instead of by name.
        bool nearestFirst = false;
        /// One row for the pods that have one owner and one cause.
        bool groupsReplicas = false;
        /// The groups that are followed by their members.
        std::set<std::string> openRows = {};
        std::set<std::string> openColumns = {};
    };

    /// What a row or a column is part of, or else stands for.
    struct Grouping {
        std::string group;
        enum class State : std::uint8_t { Member, Closed, Open } state = State::Member;
    };

    struct Row {
        Text title;
        SymbolPair pod;
        std::string plugin;
        VerdictsPtr verdicts;
        Grouping grouping = {};
        /// Of the nodes that come nearest to taking it.
        Verdicts::Nearness nearest = {};
        autoscaling::AnswerPtr autoscaling = {};
    };

    struct Column : NodeSet {
        Grouping grouping = {};
        /// For a column without nodes: the autoscaler's pool whose next node it stands for.
        Symbol pool = {};
    };

    /// The best node of a column, and how many of its nodes fit.
    struct Cell {
        NodeIndex node{};
        Standing standing = Standing::NotJudged;
        std::size_t fitting = 0;
        /// The row fits nowhere, and comes no nearer than here.
        bool isCause = false;
        /// "taints", and "on all 15".
        Text verdict;
        Text extent;
        /// In a pool's column, every reason.
        Text reasons = {};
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
    std::vector<Column> columns;
    /// For each column, how many rows pass on one of its nodes.
    std::vector<std::size_t> totals;

private:
    void arrange(const Story* story, const Layout& layout);
    void addColumns(const std::vector<NodeSet>& sets, const Layout& layout);
    void addPoolColumns();
    static Cell cellOfPool(const Row& row, const Symbol& pool);
    void countTotals();
    std::vector<NodeSet> groupByVerdicts(NodeSpan order) const;

    PerNode<std::uint32_t> columnOfNode_;
};

} // namespace schedscope
