#include "fixes/PoolGrowth.h"

#include "admission/Daemons.h"
#include "diagnosis/NodeTrouble.h"
#include "diagnosis/Pools.h"
#include "model/Fields.h"
#include "model/Names.h"
#include "model/TaintMeaning.h"
#include "simulation/Placing.h"
#include "whatif/WhatIf.h"

#include <fmt/format.h>
#include <numeric>

namespace schedscope::fixes {

namespace {

/// Past this, the remedy is a partial one.
constexpr std::size_t mostNewNodes = 200;
/// Nobody buys a node of more times the size for one pod.
constexpr std::int64_t mostEnlargement = 24;

/// One node of each zone of the pool, the obstacle's first. Without a pool or a zone, only that node.
std::vector<const Node*> modelsFor(const Obstacle& obstacle) {
    const NodeTable& nodes = obstacle.cluster().nodes();
    const auto pool = Pool::of(obstacle.node());
    std::vector<const Node*> models;
    std::set<Symbol> zones;
    const auto consider = [&](NodeIndex node) {
        if (Pool::of(nodes[node]) == pool && !zones.contains(zoneOf(nodes[node])) &&
            isWorthCopying(obstacle.cluster(), node)) {
            zones.insert(zoneOf(nodes[node]));
            models.push_back(&nodes[node]);
        }
    };
    consider(obstacle.index);
    std::ranges::for_each(pool ? nodes.byName() : NodeSpan(), consider);
    return models;
}

struct Enlargement {
    std::vector<std::string> flags;
    std::vector<Text> sizes;
};

/// For a pod that even an empty node of this size would not hold beside its DaemonSets' pods.
Enlargement enlargementFor(const Obstacle& obstacle) {
    Enlargement larger;
    for (const Rejection& rejection : obstacle.decision.rejections(obstacle.index)) {
        for (const Shortage& shortage : rejection.finding.shortages) {
            std::int64_t needed = shortage.asked;
            for (const Resident& resident : obstacle.cluster().occupancy().residents(obstacle.index)) {
                needed += isDaemon(*resident.pod) ? totalRequests(*resident.pod, {}).amount(shortage.resource) : 0;
            }
            if (needed > shortage.allocatable && needed / mostEnlargement <= shortage.allocatable &&
                contains(std::array{names::cpu, names::memory, names::ephemeralStorage}, shortage.resource)) {
                const std::string size = quantityOf(shortage.resource, roundedUp(shortage.resource, needed)).str();
                larger.flags.push_back(fmt::format("--allocatable={}={}", shortage.resource.view(), size));
                larger.sizes.push_back(Text::tr("%1 %2", size, shortage.resource));
            }
        }
    }
    return larger;
}

std::string additionOf(const Node& model, std::size_t count, const Enlargement& larger) {
    std::vector<std::string> flags = {"--like", model.name.str()};
    if (count > 1) {
        flags.push_back(fmt::format("--count={}", count));
    }
    flags.insert(flags.end(), larger.flags.begin(), larger.flags.end());
    return commandLine({"add-node"}, {}, flags);
}

/// How many nodes to add like each model. Each goes to the zone that has had the fewest, among those where it helps.
std::vector<std::size_t> countNodes(const Scheduler& scheduler, WorkBudget& budget, ClusterPtr cluster,
                                    std::span<const Node* const> models, const Enlargement& larger,
                                    std::span<const SymbolPair> pods) {
    std::vector<std::size_t> counts(models.size());
    const auto charge = [&](const std::shared_ptr<Trace>& trace, const PlacingResult::Step& /*step*/) {
        budget.charge(*trace);
    };
    const auto place = [&](const ClusterPtr& on, const SymbolPair& name) -> ClusterPtr {
        if (budget.isSpent()) {
            return nullptr;
        }
        const PlacingResult result = placeTogether(scheduler, on, std::array{on->find<Pod>(name.first, name.second)},
                                                   {.mayPreempt = false, .afterCycle = charge});
        return result.fitCount == 1 ? result.cluster : nullptr;
    };
    std::vector<std::size_t> order(models.size());
    std::iota(order.begin(), order.end(), 0);
    std::size_t added = 0;
    for (const SymbolPair& pod : pods) {
        ClusterPtr next = added == 0 ? nullptr : place(cluster, pod);
        std::ranges::stable_sort(order, {}, [&](std::size_t model) { return counts[model]; });
        for (auto model = order.begin(); !next && model != order.end() && added < mostNewNodes; ++model) {
            next = place(applyEdit(cluster, additionOf(*models[*model], 1, larger), {}).after, pod);
            if (next) {
                ++counts[*model];
                ++added;
            }
        }
        if (!next) {
            break;
        }
        cluster = next;
    }
    return counts;
}

Text describeZones(std::span<const Node* const> models, std::span<const std::size_t> counts) {
    std::map<Symbol, std::size_t> byZone;
    for (std::size_t index = 0; index < models.size(); ++index) {
        if (counts[index] > 0 && !zoneOf(*models[index]).empty()) {
            byZone[zoneOf(*models[index])] = counts[index];
        }
    }
    if (byZone.size() == 1) {
        return Text::tr("in %1", byZone.begin()->first);
    }
    if (byZone.size() > 1 && std::cmp_equal(std::ranges::count(counts, counts.front()), counts.size())) {
        return Text::tr("%1 in each zone", counts.front());
    }
    if (byZone.size() > 2 && byZone.size() == counts.size() &&
        std::ranges::max(counts) == std::ranges::min(counts) + 1) {
        return Text::tr("%1 or %2 in each zone", std::ranges::min(counts), std::ranges::max(counts));
    }
    return Text::list(textsOf(byZone, [](const auto& each) { return Text::tr("%1 in %2", each.second, each.first); }),
                      byZone.size());
}

} // namespace

bool isWorthCopying(const Cluster& cluster, NodeIndex node) {
    const Node& own = cluster.nodes()[node];
    const Taint* taint = gravestTaint(own, {});
    return !isControlPlane(own) && (taint == nullptr || meaningOf(*taint) != TaintMeaning::Condition ||
                                    taint->key == "node.kubernetes.io/unschedulable");
}

std::optional<Remedy> toGrowPool(const Scheduler& scheduler, WorkBudget& budget, const Obstacle& obstacle,
                                 std::span<const SymbolPair> pods) {
    const std::vector<const Node*> models = modelsFor(obstacle);
    const Enlargement larger = enlargementFor(obstacle);
    const std::vector<std::size_t> counts =
        countNodes(scheduler, budget, obstacle.decision.cluster, models, larger, pods);
    const std::size_t total = std::accumulate(counts.begin(), counts.end(), std::size_t{0});
    if (total == 0) {
        return std::nullopt;
    }
    const auto pool = Pool::of(obstacle.node());
    const Text what = pool ? Text::tr("Add %1 to %2", nodesText(total), pool->name)
                           : Text::tr("Add %1 like %2", nodesText(total), models.front()->name);
    const Text size =
        larger.sizes.empty() ? Text() : Text::tr("with at least %1 allocatable", Text::list(larger.sizes));
    Remedy remedy{.kind = "add-node",
                  .harm = harm::newNode,
                  .title = Text::join({what, describeZones(models, counts), size}, ", ")};
    for (std::size_t index = 0; index < models.size(); ++index) {
        if (counts[index] > 0) {
            remedy.describe(additionOf(*models[index], counts[index], larger));
        }
    }
    return remedy;
}

} // namespace schedscope::fixes
