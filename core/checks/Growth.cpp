#include "checks/Growth.h"

#include "checks/Counsel.h"
#include "diagnosis/Pools.h"
#include "diagnosis/Remedy.h"
#include "fixes/PoolGrowth.h"
#include "model/Json.h"
#include "model/Names.h"
#include "model/Parallel.h"
#include "simulation/Judge.h"
#include "whatif/AddNode.h"

#include <numeric>

namespace schedscope {

namespace {

using Addition = Growth::Addition;
using Counts = std::vector<std::size_t>;

/// The largest healthy node of each pool in each zone. Nodes without a pool are told apart by size, taints and labels.
std::vector<Addition> kindsOfNode(const Cluster& cluster) {
    std::map<std::tuple<Symbol, Symbol, std::string>, NodeIndex> models;
    const auto sizeOf = [&](NodeIndex node) {
        return std::pair(cluster.nodes().allocatable(names::cpu)[node],
                         cluster.nodes().allocatable(names::memory)[node]);
    };
    for (const NodeIndex index : cluster.nodes().byName()) {
        const Node& node = cluster.nodes()[index];
        if (!fixes::isWorthCopying(cluster, index)) {
            continue;
        }
        const Symbol pool = Pool::of(node).value_or(Pool()).name;
        const std::string shape =
            pool.empty()
                ? toJson(Document::list({node.document["metadata"]["labels"].with({names::hostname.view()}, {}),
                                         node.document["spec"]["taints"], node.document["status"]["allocatable"]}))
                : "";
        NodeIndex& model = models.try_emplace({pool, zoneOf(node), shape}, index).first->second;
        model = sizeOf(index) > sizeOf(model) ? index : model;
    }
    std::vector<Addition> kinds;
    kinds.reserve(models.size());
    for (const auto& [key, model] : models) {
        kinds.push_back({std::get<0>(key), std::get<1>(key), cluster.nodes()[model].name});
    }
    return kinds;
}

/// One course of events, at its end.
struct World {
    /// The value of the label whose nodes have failed. Empty for none.
    Symbol loss;
    ClusterPtr cluster;
    /// The pods that end without a node, or are preempted and never replaced.
    std::size_t unplaced = 0;
    std::vector<WorkloadChange> stranded = {};
};

std::size_t countUnplaced(const Simulation& run) {
    return run.pending().size() + std::ranges::count_if(run.preempted, [](const Simulation::Victim& victim) {
               return victim.pod->controller().isNull();
           });
}

class GrowthSearch {
public:
    GrowthSearch(const Scheduler& scheduler, const ClusterPtr& start, Symbol survives, const Progress& progress)
        : scheduler_(scheduler), start_(start), label_(std::move(survives)), progress_(progress),
          kinds_(kindsOfNode(*start)), counts_(kinds_.size()) {}

    Growth run() {
        std::vector<World> worlds = prove(counts_);
        first_ = unplacedIn(worlds);
        // The scheduler packs otherwise when all nodes are there from the start, so each round ends with a proof.
        for (bool gains = true; gains;) {
            gains = false;
            for (std::size_t index = 0; index < worlds.size() && !gains; ++index) {
                Counts more = counts_;
                if (!relieve(worlds[index], more)) {
                    continue;
                }
                if (std::vector<World> proved = prove(more); unplacedIn(proved) < unplacedIn(worlds)) {
                    counts_ = std::move(more);
                    worlds = std::move(proved);
                    gains = true;
                }
            }
            report(unplacedIn(worlds));
        }
        prune(worlds);
        return resultFrom(worlds);
    }

private:
    static std::size_t unplacedIn(std::span<const World> worlds) {
        return std::accumulate(worlds.begin(), worlds.end(), std::size_t{0},
                               [](std::size_t sum, const World& each) { return sum + each.unplaced; });
    }

    void report(std::size_t unplaced) const {
        if (progress_) {
            progress_(1 - std::min(1.0, static_cast<double>(unplaced) / static_cast<double>(first_ + 1)));
        }
    }

    std::vector<std::string> editsFor(const Counts& counts) const {
        std::vector<std::string> edits;
        for (std::size_t kind = 0; kind < kinds_.size(); ++kind) {
            if (counts[kind] > 0) {
                edits.push_back(commandLine(
                    {"add-node"}, {}, {"--like", kinds_[kind].model.str(), "--count=" + std::to_string(counts[kind])}));
            }
        }
        return edits;
    }

    ClusterPtr grownBy(const Counts& counts) const {
        ClusterPtr cluster = start_;
        for (const std::string& edit : editsFor(counts)) {
            cluster = applyEdit(cluster, edit, {}).after;
        }
        return cluster;
    }

    /// The world without a loss, and then each with a loss that strands pods.
    std::vector<World> prove(const Counts& counts) const {
        const Simulation run = Simulation::run(scheduler_, grownBy(counts));
        std::vector<World> worlds = {{{}, run.cluster, countUnplaced(run)}};
        if (label_.empty()) {
            return worlds;
        }
        const Rehearsal rehearsal(scheduler_, run.cluster);
        const auto byValue = domainsOf(*run.cluster, label_);
        const std::vector<std::pair<Symbol, std::vector<Symbol>>> domains(byValue.begin(), byValue.end());
        worlds.resize(1 + domains.size());
        forEachInParallel(domains.size(), [&](std::size_t index) {
            Rehearsal::Result result = rehearsal.afterOutage(domains[index].second);
            World& world = worlds[1 + index];
            for (const WorkloadChange& each : result.impact.stranded) {
                world.unplaced += each.strandedPods();
            }
            if (world.unplaced > 0) {
                world = {domains[index].first, result.cluster, world.unplaced, std::move(result.impact.stranded)};
            }
        });
        std::erase_if(worlds, [](const World& each) { return !each.cluster; });
        return worlds;
    }

    bool wouldBeLost(const Addition& kind, const World& world) const {
        const Symbol* value = start_->find<Node>(kind.model)->labels.find(label_);
        // A new node has a hostname of its own.
        return !world.loss.empty() &&
               (label_ == names::zone ? kind.zone == world.loss
                                      : label_ != names::hostname && value != nullptr && *value == world.loss);
    }

    Simulation withOneMore(const ClusterPtr& cluster, const Addition& kind) const {
        Editor editor(*cluster);
        addNodeLike(editor, *start_->find<Node>(kind.model), unusedNodeName(*cluster));
        return Simulation::run(scheduler_, editor.finish().after, {.playsTaints = false});
    }

    /// Adds the node that places most, again and again. Of equal ones, that of the kind with the fewest. False if none
    /// helps.
    bool relieve(const World& world, Counts& counts) const {
        ClusterPtr cluster = world.cluster;
        std::int64_t waiting = std::ssize(cluster->waitingPods());
        // What each kind gave when it was last tried, which seldom grows.
        std::vector<std::int64_t> gains(kinds_.size(), waiting);
        const auto rankOf = [&](std::size_t kind) {
            return std::pair(gains[kind], -static_cast<std::int64_t>(counts[kind]));
        };
        std::vector<std::size_t> kinds(kinds_.size());
        std::iota(kinds.begin(), kinds.end(), 0);
        std::erase_if(kinds, [&](std::size_t kind) { return wouldBeLost(kinds_[kind], world); });
        bool hasAdded = false;
        for (bool isFresh = true; waiting > 0 && !kinds.empty();) {
            const std::size_t best = std::ranges::max(kinds, {}, rankOf);
            if (gains[best] <= 0) {
                if (std::exchange(isFresh, true)) {
                    break;
                }
                // Under a spread, a node in one zone can open another zone again.
                std::ranges::fill(gains, waiting);
                continue;
            }
            const Simulation run = withOneMore(cluster, kinds_[best]);
            gains[best] = waiting - std::ssize(run.cluster->waitingPods());
            if (gains[best] > 0 && std::ranges::max(kinds, {}, rankOf) == best) {
                cluster = run.cluster;
                waiting -= gains[best];
                ++counts[best];
                hasAdded = true;
                isFresh = false;
            }
            report(waiting);
        }
        return hasAdded || relieveVictims(world, counts, kinds);
    }

    /// Once a pod has preempted another, no pod need wait for a new node to be of use. Only a proof shows that.
    bool relieveVictims(const World& world, Counts& counts, std::span<const std::size_t> kinds) const {
        const bool hasVictims = world.loss.empty()
                                    ? std::cmp_greater(world.unplaced, world.cluster->waitingPods().size())
                                    : std::ranges::any_of(world.stranded, [](const WorkloadChange& each) {
                                          return std::ssize(each.preempted) > each.unplaced;
                                      });
        const std::size_t before = hasVictims ? unplacedIn(prove(counts)) : 0;
        for (const std::size_t kind : hasVictims ? kinds : std::span<const std::size_t>()) {
            ++counts[kind];
            if (unplacedIn(prove(counts)) < before) {
                return true;
            }
            --counts[kind];
        }
        return false;
    }

    /// Takes back the nodes that later ones have made needless.
    void prune(std::vector<World>& worlds) {
        for (std::size_t kind = 0; kind < kinds_.size(); ++kind) {
            while (counts_[kind] > 0) {
                --counts_[kind];
                std::vector<World> proved = prove(counts_);
                if (unplacedIn(proved) > unplacedIn(worlds)) {
                    ++counts_[kind];
                    break;
                }
                worlds = std::move(proved);
            }
        }
    }

    Growth resultFrom(std::vector<World>& worlds) const {
        Growth growth{.edits = editsFor(counts_), .cluster = grownBy(counts_)};
        for (std::size_t kind = 0; kind < kinds_.size(); ++kind) {
            if (counts_[kind] > 0) {
                growth.additions.emplace_back(kinds_[kind]).nodes = counts_[kind];
            }
        }
        const Simulation run = Simulation::run(scheduler_, growth.cluster);
        growth.autoscaled = run.addedNodes;
        std::ranges::for_each(run.steps, [&](const Simulation::Step& step) { addDoubts(growth.doubts, step.doubts); });
        for (const auto& [owner, waiting] : Baseline::after(run).waiting) {
            worlds.front().stranded.push_back({.owner = owner, .unplaced = waiting});
        }
        std::set<Owner> told;
        for (World& world : worlds) {
            std::erase_if(world.stranded, [&](const WorkloadChange& each) { return !told.insert(each.owner).second; });
            counsel(world.stranded, scheduler_, world.cluster, 0);
            for (WorkloadChange& each : world.stranded) {
                growth.unhelped.push_back(
                    {std::move(each), world.loss.empty() ? "" : label_.str() + '=' + world.loss.str()});
            }
        }
        return growth;
    }

    const Scheduler& scheduler_;
    ClusterPtr start_;
    Symbol label_;
    const Progress& progress_;
    std::vector<Addition> kinds_;
    Counts counts_;
    std::size_t first_ = 0;
};

} // namespace

Growth Growth::of(const Scheduler& scheduler, const ClusterPtr& cluster, const Symbol& survives,
                  const Progress& progress) {
    return GrowthSearch(scheduler, cluster, survives, progress).run();
}

} // namespace schedscope
