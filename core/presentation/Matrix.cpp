#include "presentation/Matrix.h"

#include "diagnosis/Topics.h"
#include "simulation/Judge.h"

#include <algorithm>
#include <fmt/format.h>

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

using State = Matrix::Grouping::State;

Matrix::Row matrixRowOf(const OverviewRow& row, Text title, Matrix::Grouping grouping) {
    return {std::move(title),        row.pod->id(),  {}, row.verdicts, std::move(grouping),
            row.verdicts->nearest(), row.autoscaling};
}

} // namespace

Matrix Matrix::ofQueue(const Overview& overview, const Story* story, const Layout& layout) {
    Matrix matrix;
    matrix.cluster = overview.cluster;
    const auto& groups = overview.groups.rows();
    std::vector<std::vector<const OverviewRow*>> members(groups.size());
    std::ranges::for_each(overview.rows, [&](const OverviewRow& row) { members[row.group].push_back(&row); });
    const auto groupOf = [&](const OverviewRow& row) {
        const auto& owner = groups[row.group].owner;
        return owner ? owner->shortReference() : row.pod->key();
    };
    std::map<std::string, int> uses;
    for (const OverviewRow& row : overview.rows) {
        const std::vector<const OverviewRow*>& replicas = members[row.group];
        if (!layout.groupsReplicas || !groups[row.group].owner) {
            matrix.rows.push_back(matrixRowOf(row, row.pod->key(), {groupOf(row)}));
        } else if (&row == replicas.front()) {
            // One workload may have pods with several causes.
            const int use = ++uses[groupOf(row)];
            const std::string group = use == 1 ? groupOf(row) : fmt::format("{} ({})", groupOf(row), use);
            const bool isOpen = layout.openRows.contains(group);
            matrix.rows.push_back(matrixRowOf(row, group, {group, isOpen ? State::Open : State::Closed}));
            for (const OverviewRow* replica : std::span(replicas).first(isOpen ? replicas.size() : 0)) {
                matrix.rows.push_back(matrixRowOf(*replica, replica->pod->key(), {group}));
            }
        }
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
    std::ranges::for_each(matrix.rows, [](Row& row) { row.nearest = row.verdicts->nearest(); });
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
            preview.rows[row].nearest = preview.rows[row].verdicts->nearest();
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
    if (layout.columns == Layout::Columns::Label) {
        addColumns(groupByLabel(nodes, order, layout.label), layout);
    } else if (layout.columns == Layout::Columns::EqualVerdicts) {
        addColumns(groupByVerdicts(order), layout);
    } else if (layout.columns == Layout::Columns::Nodes && layout.nearestFirst) {
        addColumns({{{}, order}}, layout);
    } else {
        addColumns(groupByPool(nodes, order), layout);
    }

    columnOfNode_.resize(nodes.size());
    for (std::uint32_t column = 0; column < columns.size(); ++column) {
        for (const NodeIndex node : columns[column].nodes) {
            columnOfNode_[node] = column;
        }
    }
    countTotals();
    addPoolColumns();
}

void Matrix::addPoolColumns() {
    std::map<SymbolPair, std::size_t> accepted;
    for (const Row& row : rows) {
        for (const autoscaling::PoolAnswer& pool :
             row.autoscaling ? row.autoscaling->pools : std::span<const autoscaling::PoolAnswer>()) {
            accepted[{pool.title, pool.name}] += pool.accepts() ? 1 : 0;
        }
    }
    for (const auto& [names, count] : accepted) {
        columns.push_back({{Text::tr("new in %1", names.first), {}}, {"+"}, names.second});
        totals.push_back(count);
    }
}

Matrix::Cell Matrix::cellOfPool(const Row& row, const Symbol& pool) {
    const auto answers = row.autoscaling ? row.autoscaling->pools : std::span<const autoscaling::PoolAnswer>();
    const auto answer = std::ranges::find(answers, pool, &autoscaling::PoolAnswer::name);
    if (answer == answers.end()) {
        return {.verdict = Text::tr("not asked"), .reasons = row.autoscaling ? row.autoscaling->detail : Text()};
    }
    if (answer->refusals.empty()) {
        const bool isChosen = row.autoscaling->pool == pool;
        const bool isComing = isChosen && row.autoscaling->prospect == autoscaling::Prospect::Coming;
        return answer->accepts() ? Cell{{},
                                        isChosen ? Standing::Best : Standing::Fits,
                                        1,
                                        false,
                                        isComing ? Text::tr("on its way") : Text::tr("would add")}
                                 : Cell{.verdict = Text::tr("unknown"), .reasons = Text::tr("It %1.", answer->doubt)};
    }
    const auto& refusals = answer->refusals;
    const bool passes =
        std::ranges::max(refusals, {}, &autoscaling::Refusal::kind).kind <= autoscaling::Refusal::Kind::NotReady;
    return {{},
            passes ? Standing::Unschedulable : Standing::Unresolvable,
            0,
            row.autoscaling->pool.empty() && row.autoscaling->nearestPools().front()->name == pool,
            topicOf(refusals.front().kind),
            refusals.size() > 1 ? Text::tr("and %1 more", refusals.size() - 1) : Text(),
            Text::join(textsOf(refusals, [](const auto& each) { return Text::tr("It %1.", each.detail); }), "\n")};
}

void Matrix::addColumns(const std::vector<NodeSet>& sets, const Layout& layout) {
    const bool showsSets = layout.columns != Layout::Columns::Nodes;
    for (const NodeSet& set : sets) {
        const std::string group = set.title.str();
        const bool isOpen = !showsSets || layout.openColumns.contains(group);
        if (showsSets) {
            columns.push_back({set, {group, isOpen ? State::Open : State::Closed}});
        }
        for (const NodeIndex node : std::span(set.nodes).first(isOpen ? set.nodes.size() : 0)) {
            columns.push_back({{cluster->nodes()[node].name, {node}}, {group}});
        }
    }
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
    if (columns[column].nodes.empty()) {
        return cellOfPool(rows[row], columns[column].pool);
    }
    const Verdicts& verdicts = *rows[row].verdicts;
    const std::vector<NodeIndex>& nodes = columns[column].nodes;
    const NodeIndex best = std::ranges::min(nodes, {}, [&](NodeIndex node) { return verdicts.nearnessOf(node); });
    const auto refuser = verdicts.firstRefuserOf(best);
    const std::size_t alike =
        std::ranges::count_if(nodes, [&](NodeIndex node) { return verdicts.firstRefuserOf(node) == refuser; });
    Cell cell{best, verdicts.standingOf(best), verdicts.fits(best) ? alike : 0,
              verdicts.fitting() == 0 && verdicts.nearnessOf(best) == rows[row].nearest};
    const std::vector<std::string> plugins = verdicts.pluginsRefusing(best);
    cell.verdict = plugins.empty() ? meaningOf(nodes.size() > 1 && verdicts.fits(best) ? Standing::Fits : cell.standing)
                                   : topicOf(plugins.front());
    const Text others = plugins.size() > 2   ? Text::tr("and %1 more", plugins.size() - 1)
                        : plugins.size() > 1 ? Text::tr("and %1", topicOf(plugins.back()))
                                             : Text();
    cell.extent = nodes.size() == 1 || (cell.isCause && !others.empty()) ? others
                  : alike == nodes.size()                                ? Text::tr("on all %1", alike)
                                                                         : Text::tr("on %1 of %2", alike, nodes.size());
    return cell;
}

std::optional<std::size_t> Matrix::columnOf(const Symbol& node) const {
    const auto found = cluster->nodes().find(node);
    return found ? std::optional<std::size_t>(columnOfNode_[*found]) : std::nullopt;
}

} // namespace schedscope
