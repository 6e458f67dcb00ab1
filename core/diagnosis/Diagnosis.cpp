#include "diagnosis/Diagnosis.h"

#include "model/Fields.h"

namespace schedscope {
namespace {

using Prospect = Diagnosis::Prospect;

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
    // Nodes that the pod selects come first, and of those the ones that do not repel it.
    using Tier = std::pair<std::size_t, bool>;
    const RuleSet selecting = rules.withRole(Rule::Role::Selects);
    const RuleSet repelling = rules.withRole(Rule::Role::Repels);
    const NodeSpan all = decision.cluster->nodes().byName();
    PerNode<std::tuple<Tier, std::size_t, double>> keys(all.size());
    for (const NodeIndex node : all) {
        const RuleSet& broken = rules.brokenBy[node];
        keys[node] = {
            {(broken & selecting).size(), broken.intersects(repelling)}, broken.size(), rules.distances[node]};
    }
    ranking.assign(all.begin(), all.end());
    std::ranges::stable_sort(ranking, {}, [&](NodeIndex node) { return keys[node]; });

    const auto tierOf = [&](NodeIndex node) { return std::get<Tier>(keys[node]); };
    const bool selectsAnyNode = tierOf(closest()).first == 0;
    scopeSize_ = selectsAnyNode ? std::ranges::count(ranking, tierOf(closest()), tierOf) : 0;
}

void Diagnosis::findBlockers() {
    const std::vector<RuleSet> covers = scope().empty()
                                            ? rules.smallestCovers(ranking, rules.withRole(Rule::Role::Selects))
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
    const auto isOutForGood = [&](NodeIndex node) {
        return std::ranges::any_of(rules.all, [&](const Rule& rule) { return rule.breaches[node] == Breach::Lasting; });
    };
    if (std::ranges::all_of(ranking, isOutForGood)) {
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
    std::vector<NodeIndex> nodes(scope().begin(), scope().end());
    std::ranges::stable_partition(
        nodes, [&](NodeIndex node) { return decision.nameOf(node) == decision.pod.nominatedNodeName; });
    awaited = PodsInTheWay::find(decision, nodes, [](const Pod& pod) { return pod.terminating; });
}

void Diagnosis::putFirst(const std::function<bool(NodeIndex)>& matches) {
    std::stable_partition(ranking.begin(), ranking.begin() + std::ssize(scope()), matches);
}

const Rule* Diagnosis::soleSelector() const {
    return scope().empty() && blockers.size() == 1 ? rules.listOf(blockers).front() : nullptr;
}

const Rule* Diagnosis::blocker(std::string_view plugin) const {
    const auto list = rules.listOf(blockers);
    const auto found = std::ranges::find(list, plugin, &Rule::plugin);
    return found == list.end() ? nullptr : *found;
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
