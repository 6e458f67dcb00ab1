#include "diagnosis/Rules.h"

#include "diagnosis/RecordedMessage.h"
#include "diagnosis/explainers/Explainer.h"
#include "model/Strings.h"

#include <set>

namespace schedscope {
namespace {

constexpr std::size_t mostCovers = 3;

/// Finds every smallest set of rules that refuses all nodes, by branching on the rules of a node that is still open.
class CoverSearch {
public:
    /// Empty if they are large or hard to find, as the search is exponential.
    std::set<RuleSet> run(std::span<const RuleSet> nodes) {
        constexpr int largestExact = 5;
        for (int size = 1; size <= largestExact && covers_.empty(); ++size) {
            branch(nodes, {}, size);
        }
        return std::move(covers_);
    }

private:
    void branch(std::span<const RuleSet> nodes, const RuleSet& chosen, int more) {
        const auto open =
            std::ranges::find_if(nodes, [&](const RuleSet& broken) { return !broken.intersects(chosen); });
        if (open == nodes.end()) {
            covers_.insert(chosen);
            return;
        }
        if (more == 0 || --branchesLeft_ < 0) {
            return;
        }
        for (const std::size_t rule : open->positions()) {
            RuleSet larger = chosen;
            larger.insert(rule);
            branch({open + 1, nodes.end()}, larger, more - 1);
        }
    }

    std::set<RuleSet> covers_;
    int branchesLeft_ = 100'000;
};

RuleSet withoutSpareRules(RuleSet cover, std::span<const RuleSet> nodes) {
    for (const std::size_t rule : cover.positions()) {
        cover.erase(rule);
        if (!std::ranges::all_of(nodes, [&](const RuleSet& broken) { return broken.intersects(cover); })) {
            cover.insert(rule);
        }
    }
    return cover;
}

bool isAboutVolumes(const FilterRun& run) {
    return categoryOf(run.name) == Category::Volumes;
}

/// Where the dump leaves out a pod's claims or volumes, the volume filters refuse every node. That is beside the point
/// if the cluster's own scheduler has no word of volumes, and the other filters leave no node either.
bool areVolumesMerelyUncollected(const Decision& decision) {
    const Cluster& cluster = *decision.cluster;
    if (decision.pod.claimedVolumes.empty() ||
        (cluster.coverage().has(Kind::PersistentVolumeClaim) && cluster.coverage().has(Kind::PersistentVolume))) {
        return false;
    }
    const std::vector<RecordedMessage> words = recordedMessagesOf(decision);
    const auto isRefusedAnyway = [&](NodeIndex node) {
        return std::ranges::any_of(decision.filters, [&](const FilterRun& run) {
            return !run.verdicts[node].passed() && !isAboutVolumes(run);
        });
    };
    return !words.empty() && !hasPart(lowercased(words.front().message), "volume") &&
           std::ranges::all_of(cluster.nodes().byName(), isRefusedAnyway);
}

} // namespace

RuleTable::RuleTable(const Decision& decision)
    : brokenBy(decision.cluster->nodes().size()), distances(decision.cluster->nodes().size()) {
    const bool skipsVolumes = areVolumesMerelyUncollected(decision);
    for (std::size_t filter = 0; filter < decision.filters.size(); ++filter) {
        const FilterRun& run = decision.filters[filter];
        if (!run.refusesAny() || (skipsVolumes && isAboutVolumes(run))) {
            continue;
        }
        RuleCollector rules(decision, filter, *this);
        if (run.refusal.isFailure()) {
            rules.addToAll({.name = topicOf(run.name), .failing = run.refusal.detail}, Breach::Passing);
        } else if (const FilterExplainer* explainer = findFilterExplainer(run.name)) {
            explainer->addRules(rules);
        } else {
            rules.addWholeFilter();
        }
        rules.finish();
    }
}

RuleSet RuleTable::every() const {
    RuleSet set;
    for (std::size_t index = 0; index < all.size(); ++index) {
        set.insert(index);
    }
    return set;
}

RuleSet RuleTable::withRole(Rule::Role role) const {
    RuleSet set;
    for (std::size_t index = 0; index < all.size(); ++index) {
        if (all[index].role == role) {
            set.insert(index);
        }
    }
    return set;
}

std::vector<const Rule*> RuleTable::listOf(const RuleSet& set) const {
    std::vector<const Rule*> list;
    std::ranges::transform(set.positions(), std::back_inserter(list), [&](std::size_t index) { return &all[index]; });
    return list;
}

std::vector<RuleSet> RuleTable::smallestCovers(NodeSpan nodes, const RuleSet& among) const {
    std::set<RuleSet> distinct;
    std::ranges::transform(nodes, std::inserter(distinct, distinct.end()),
                           [&](NodeIndex node) { return brokenBy[node] & among; });
    if (distinct.contains({})) {
        return {};
    }
    std::vector<RuleSet> sets(distinct.begin(), distinct.end());
    std::ranges::stable_sort(sets, {}, &RuleSet::size);
    const std::set<RuleSet> covers = CoverSearch().run(sets);
    if (covers.empty()) {
        return {withoutSpareRules(among, sets)};
    }
    return {covers.begin(), std::next(covers.begin(), std::min(mostCovers, covers.size()))};
}

} // namespace schedscope
