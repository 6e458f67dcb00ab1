#include "diagnosis/Diagnosis.h"

#include "diagnosis/Pools.h"
#include "diagnosis/explainers/Explainer.h"
#include "model/Fields.h"
#include "model/TaintMeaning.h"

namespace schedscope {
namespace {

using Prospect = Diagnosis::Prospect;

/// How firmly a node is kept from a pod, from the least.
enum class Exclusion : std::uint8_t { None, OutOfService, Dedicated, Guarded };

Exclusion exclusionFrom(const Node& node, std::span<const Toleration> tolerations) {
    Exclusion firmest = Exclusion::OutOfService;
    for (const Taint& taint : node.taints) {
        if (taint.blocksScheduling() && !isTolerated(taint, tolerations) &&
            meaningOf(taint) != TaintMeaning::Condition) {
            firmest =
                std::max(firmest, meaningOf(taint) == TaintMeaning::Guard ? Exclusion::Guarded : Exclusion::Dedicated);
        }
    }
    return firmest;
}

/// Only if it asks for such a node, or if there are no others. Being left over does not count.
bool isMeantForControlPlane(const Decision& decision) {
    const Pod& pod = decision.pod;
    const NodeTable& table = decision.cluster->nodes();
    const auto isPlatform = [](const Symbol& key) {
        return key.view().ends_with("/os") || key.view().ends_with("/arch");
    };
    const bool asksForNodes = pod.nodeAffinity.required || !pod.claimedVolumes.empty() ||
                              !std::ranges::all_of(pod.nodeSelector, isPlatform, &SymbolPair::first);
    const auto isAskedFor = [&](NodeIndex node) {
        return !asksForNodes || std::ranges::none_of(decision.filters, [&](const FilterRun& run) {
            return !run.verdicts[node].passed() && traitsOf(run.name).refusesCopies;
        });
    };
    const auto isWorker = [&](NodeIndex node) { return !isReservedForControlPlane(table[node]); };
    return std::ranges::none_of(table.byName(), [&](NodeIndex node) { return isWorker(node) && isAskedFor(node); }) &&
           (std::ranges::any_of(table.byName(), isAskedFor) || std::ranges::none_of(table.byName(), isWorker));
}

bool fitsButForNominees(const Decision& decision, NodeIndex node) {
    return std::ranges::all_of(decision.filters, [&](const FilterRun& run) {
        const auto trial = run.ranFilter ? run.plugin->trial() : nullptr;
        if (trial) {
            trial->moveTo(node);
        }
        return (trial ? trial->verdict() : run.verdicts[node]).passed();
    });
}

} // namespace

std::optional<Diagnosis> Diagnosis::of(const Decision& decision) {
    const bool isRefused =
        decision.cycleOutcome == Outcome::Unschedulable || decision.cycleOutcome == Outcome::Preempts;
    return isRefused && !decision.filters.empty() ? std::optional(Diagnosis(decision)) : std::nullopt;
}

Diagnosis::Diagnosis(const Decision& judged) : decision(judged), rules(judged) {
    rankNodes();
    conflicts = rules.smallestCovers(ranking, rules.every());
    findBlockers();
    findNarrowers();
    findProspect();
}

void Diagnosis::rankNodes() {
    // The nodes that the pod asks for come first, and of those the ones that are least set aside for others.
    using Tier = std::tuple<bool, std::size_t, Exclusion>;
    const RuleSet selecting = rules.withRole(Rule::Role::Selects);
    const RuleSet repelling = rules.withRole(Rule::Role::Repels);
    const NodeTable& table = decision.cluster->nodes();
    const bool sparesControlPlane = !isMeantForControlPlane(decision);
    PerNode<std::tuple<Tier, std::size_t, double>> keys(table.size());
    for (const NodeIndex node : table.all()) {
        const RuleSet& broken = rules.brokenBy[node];
        const Tier tier{sparesControlPlane && isReservedForControlPlane(table[node]), (broken & selecting).size(),
                        broken.intersects(repelling)
                            ? exclusionFrom(table[node], decision.pod.tolerationsIn(decision.cluster->release()))
                            : Exclusion::None};
        keys[node] = {tier, broken.size(), rules.distances[node]};
    }
    ranking.assign(table.byName().begin(), table.byName().end());
    std::ranges::stable_sort(ranking, {}, [&](NodeIndex node) { return keys[node]; });

    const auto tierOf = [&](NodeIndex node) { return std::get<Tier>(keys[node]); };
    const bool selectsAnyNode = !rules.brokenBy[closest()].intersects(selecting);
    scopeSize_ = selectsAnyNode ? std::ranges::count(ranking, tierOf(closest()), tierOf) : 0;
    candidateCount_ = std::ranges::count(ranking, false, [&](NodeIndex node) { return std::get<bool>(tierOf(node)); });
}

void Diagnosis::findBlockers() {
    const std::vector<RuleSet> covers = scope().empty()
                                            ? rules.smallestCovers(candidates(), rules.withRole(Rule::Role::Selects))
                                            : rules.smallestCovers(scope(), rules.every());
    if (!covers.empty()) {
        blockers = covers.front();
    }
}

void Diagnosis::findNarrowers() {
    if (scope().empty()) {
        return;
    }
    const RuleSet selecting = rules.withRole(Rule::Role::Selects);
    const RuleSet repelling = rules.withRole(Rule::Role::Repels);
    for (const NodeIndex node : NodeSpan(ranking).subspan(scopeSize_)) {
        // The pod's own rules come first: a taint matters only where they leave the node in.
        const RuleSet& broken = rules.brokenBy[node];
        narrowers |= broken & (broken.intersects(selecting) ? selecting : repelling);
    }
}

void Diagnosis::findProspect() {
    if (std::ranges::all_of(ranking, [this](NodeIndex node) { return isOutForGood(node); })) {
        prospect = Prospect::Never;
        return;
    }
    if (decision.preFilterFailure.isFailure()) {
        return;
    }
    findAwaitedPods();
    if (awaited) {
        prospect = Prospect::ByItself;
        putFirst([&](NodeIndex node) { return node == awaited->node; });
    } else {
        stall = StalledRollout::of(decision);
        // Room that is only promised to another pod says more than a narrower miss elsewhere.
        putFirst(
            [&](NodeIndex node) { return !decision.nomineesOn(node).empty() && fitsButForNominees(decision, node); });
    }
}

void Diagnosis::findAwaitedPods() {
    std::vector<NodeIndex> nodes;
    std::ranges::copy_if(scope(), std::back_inserter(nodes),
                         [&](NodeIndex node) { return decision.cluster->occupancy().terminatingPods()[node] > 0; });
    std::ranges::stable_partition(
        nodes, [&](NodeIndex node) { return decision.nameOf(node) == decision.pod.nominatedNodeName; });
    awaited = PodsInTheWay::find(decision, nodes, [](const Pod& pod) { return pod.terminating; });
}

void Diagnosis::putFirst(const std::function<bool(NodeIndex)>& matches) {
    std::stable_partition(ranking.begin(), ranking.begin() + std::ssize(scope()), matches);
}

bool Diagnosis::isOutForGood(NodeIndex node) const {
    return std::ranges::any_of(rules.all, [&](const Rule& rule) { return rule.breaches[node] == Breach::Lasting; });
}

std::vector<NodeIndex> Diagnosis::nodesBreaking(const Rule& rule) const {
    std::vector<NodeIndex> nodes;
    for (const NodeSpan among : {scope(), NodeSpan(ranking)}) {
        if (nodes.empty()) {
            std::ranges::copy_if(among, std::back_inserter(nodes),
                                 [&](NodeIndex node) { return rule.isBrokenBy(node); });
        }
    }
    return nodes;
}

std::vector<NodeIndex> Diagnosis::nodesBreakingOnly(Rule::Role role) const {
    std::vector<NodeIndex> nodes;
    std::ranges::copy_if(candidates(), std::back_inserter(nodes), [&, allowed = rules.withRole(role)](NodeIndex node) {
        return rules.brokenBy[node].isSubsetOf(allowed);
    });
    return nodes;
}

std::string_view nameOf(Prospect prospect) {
    return std::array{"ByItself", "NotNow", "Never"}[static_cast<std::size_t>(prospect)];
}

Text describeRules(const RuleTable& table, const RuleSet& set) {
    return Text::list(textsOf(table.listOf(set), &Rule::name), 5);
}

Text detailOn(const Decision& decision, NodeIndex node) {
    std::vector<Text> details;
    for (Rejection& rejection : decision.rejections(node)) {
        if (!contains(details, rejection.finding.detail)) {
            details.push_back(std::move(rejection.finding.detail));
        }
    }
    return Text::join(std::move(details), "; ");
}

Finding findingOn(const Decision& decision, NodeIndex node, std::string_view plugin) {
    const auto run = std::ranges::find(decision.filters, plugin, &FilterRun::name);
    const bool refuses = run != decision.filters.end() && !run->verdicts[node].passed();
    return refuses ? decision.rejection(node, run - decision.filters.begin()).finding : Finding();
}

} // namespace schedscope
