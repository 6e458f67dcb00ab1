#include "presentation/Matrix.h"

#include "simulation/Judge.h"

#include <algorithm>

namespace schedscope {

namespace {

void sortNearestFirst(std::vector<NodeIndex>& order, const NodeTable& nodes, const Story& story) {
    // Nodes are matched by name, as the story may be of an earlier cluster.
    PerNode<std::size_t> ranks(nodes.size(), nodes.size());
    for (std::size_t rank = 0; rank < story.nearestFirst.size(); ++rank) {
        if (const auto node = nodes.find(story.decision->nameOf(story.nearestFirst[rank]))) {
            ranks[*node] = rank;
        }
    }
    std::ranges::stable_sort(order, {}, [&](NodeIndex node) { return ranks[node]; });
}

} // namespace

Matrix Matrix::ofQueue(const Overview& overview, const Story* story, const Layout& layout) {
    Matrix matrix;
    matrix.cluster = overview.cluster;
    for (const OverviewRow& row : overview.rows) {
        matrix.rows.push_back({row.pod->key(), row.pod->id(), {}, row.verdicts});
    }
    matrix.arrange(story, layout);
    return matrix;
}

Matrix Matrix::ofPlugins(const Story& story, const Layout& layout) {
    const Decision& decision = *story.decision;
    Matrix matrix;
    matrix.cluster = decision.cluster;
    matrix.rows.push_back(
        {Text::tr("All together"), decision.pod.id(), {}, std::make_shared<const Verdicts>(decision)});
    for (const FilterRun& run : decision.filters) {
        matrix.rows.push_back({run.name, decision.pod.id(), run.name, std::make_shared<const Verdicts>(decision, run)});
    }
    matrix.arrange(&story, layout);
    return matrix;
}

Matrix Matrix::withRowsJudged(const Comparison::Side& side, std::size_t first, std::size_t count) const {
    Matrix preview = *this;
    const NodeTable& nodes = side.cluster->nodes();
    const auto isSame = [&](NodeIndex node) { return nodes[node].name == cluster->nodes()[node].name; };
    if (nodes.size() != cluster->nodes().size() || !std::ranges::all_of(nodes.byName(), isSame)) {
        return preview;
    }
    for (std::size_t row = first; row < std::min(rows.size(), first + count); ++row) {
        if (const Pod* pod = side.cluster->find<Pod>(rows[row].pod.first, rows[row].pod.second)) {
            preview.rows[row].verdicts = std::make_shared<const Verdicts>(*judge(side.scheduler, side.cluster, *pod));
        }
    }
    return preview;
}

void Matrix::arrange(const Story* story, const Layout& layout) {
    const NodeTable& nodes = cluster->nodes();
    std::vector<NodeIndex> order(nodes.byName().begin(), nodes.byName().end());
    if (story != nullptr && layout.nearestFirst) {
        sortNearestFirst(order, nodes, *story);
    }
    if (!layout.label.empty()) {
        columns = groupByLabel(nodes, order, layout.label);
    } else if (layout.mergesEqual) {
        columns = groupByVerdicts(order);
    } else {
        std::ranges::transform(order, std::back_inserter(columns), [&](NodeIndex node) {
            return NodeSet{nodes[node].name, {node}};
        });
    }

    columnOfNode_.resize(nodes.size());
    for (std::uint32_t column = 0; column < columns.size(); ++column) {
        for (const NodeIndex node : columns[column].nodes) {
            columnOfNode_[node] = column;
        }
    }
    countTotals();
}

void Matrix::countTotals() {
    totals.resize(columns.size());
    for (const Row& row : rows) {
        const auto fits = [&](NodeIndex node) { return row.verdicts->fits(node); };
        for (std::size_t column = 0; column < columns.size(); ++column) {
            totals[column] += std::ranges::any_of(columns[column].nodes, fits) ? 1 : 0;
        }
    }
}

std::vector<NodeSet> Matrix::groupByVerdicts(NodeSpan order) const {
    PerNode<std::uint32_t> groupOf(order.size());
    std::size_t groupCount = order.empty() ? 0 : 1;
    for (const Row& row : rows) {
        groupCount = row.verdicts->splitGroups(order, groupOf);
    }
    std::vector<NodeSet> sets(groupCount);
    for (const NodeIndex node : order) {
        sets[groupOf[node]].nodes.push_back(node);
    }
    for (NodeSet& set : sets) {
        const Symbol& first = cluster->nodes()[set.nodes.front()].name;
        set.title = set.nodes.size() == 1 ? Text(first) : Text::join({first, set.nodes.size() - 1}, " +");
    }
    return sets;
}

Matrix::Cell Matrix::cell(std::size_t row, std::size_t column) const {
    const Verdicts& verdicts = *rows[row].verdicts;
    const std::vector<NodeIndex>& nodes = columns[column].nodes;
    const NodeIndex best = std::ranges::min(nodes, {}, [&](NodeIndex node) { return verdicts.rankOf(node); });
    const auto fitting = std::ranges::count_if(nodes, [&](NodeIndex node) { return verdicts.fits(node); });
    return {best, verdicts.standingOf(best), static_cast<std::size_t>(fitting)};
}

std::optional<std::size_t> Matrix::columnOf(const Symbol& node) const {
    const auto found = cluster->nodes().find(node);
    return found ? std::optional<std::size_t>(columnOfNode_[*found]) : std::nullopt;
}

} // namespace schedscope
