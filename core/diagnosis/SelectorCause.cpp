#include "diagnosis/SelectorCause.h"

#include "admission/Daemons.h"
#include "diagnosis/NearMisses.h"
#include "model/Names.h"

namespace schedscope {

namespace {

struct Demand {
    Requirement requirement;
    CauseCode code;
};

/// What one term of the affinity asks for, together with the nodeSelector.
std::vector<Demand> demandsOf(const Pod& pod, const NodeSelectorTerm& term) {
    const LabelSelector selector = LabelSelector::of(pod.nodeSelector);
    std::vector<Demand> demands;
    demands.reserve(selector.requirements.size() + term.labels.size());
    for (const Requirement& each : selector.requirements) {
        demands.push_back({each, CauseCode::NodeSelector});
    }
    for (const Requirement& each : term.labels) {
        demands.push_back({each, CauseCode::NodeAffinity});
    }
    return demands;
}

/// The demands that the closest node breaks, under the term that comes closest.
std::vector<Demand> fewestBroken(const NodeTable& table, const Pod& pod, NodeSpan candidates,
                                 std::vector<Demand>& met) {
    const std::vector<NodeSelectorTerm> none(1);
    std::optional<std::vector<Demand>> fewest;
    for (const NodeSelectorTerm& term : pod.nodeAffinity.required ? pod.nodeAffinity.required->terms : none) {
        const std::vector<Demand> demands = demandsOf(pod, term);
        for (const NodeIndex node : candidates) {
            const auto isMet = [&](const Demand& each) { return each.requirement.matches(table[node].labels); };
            const auto broken = static_cast<std::size_t>(std::ranges::count(demands, false, isMet));
            if (broken > 0 && (!fewest || broken < fewest->size())) {
                met.clear();
                std::ranges::partition_copy(demands, std::back_inserter(met), std::back_inserter(fewest.emplace()),
                                            isMet);
            }
        }
    }
    return fewest.value_or(std::vector<Demand>());
}

Cause causeOfNamedNodes(const Pod& pod) {
    if (isDaemon(pod)) {
        return {CauseCode::NodeAffinity, Text::tr("Its node %1 is gone.", targetNodeOf(pod))};
    }
    return {CauseCode::NodeAffinity,
            pod.nodeAffinity.required
                ? Text::tr("No node matches its node affinity %1.", pod.nodeAffinity.required->str())
                : Text::tr("No node matches the addedAffinity of its scheduler's profile.")};
}

} // namespace

Cause causeOfSelection(const Cluster& cluster, const Pod& pod, NodeSpan candidates) {
    const NodeTable& table = cluster.nodes();
    std::vector<Demand> met;
    const std::vector<Demand> broken = fewestBroken(table, pod, candidates, met);
    if (broken.empty() || (isDaemon(pod) && !table.find(targetNodeOf(pod)))) {
        return causeOfNamedNodes(pod);
    }
    const auto isMetAmong = [&](NodeSpan nodes, const Requirement& requirement) {
        return std::ranges::any_of(nodes, [&](NodeIndex node) { return requirement.matches(table[node].labels); });
    };
    const auto unmet =
        std::ranges::find_if(broken, [&](const Demand& each) { return !isMetAmong(candidates, each.requirement); });
    const auto& [requirement, code] = unmet == broken.end() ? broken.front() : *unmet;
    Cause cause{code, Text::tr("No node has %1.", requirement.str())};
    cause.link(pod, Text::tr("It asks for a node with %1.", requirement.str()));
    if (unmet == broken.end()) {
        // Each label exists, so another of the pod's demands rules out the nodes that have this one.
        const auto& wanted = requirement;
        const auto rival = std::ranges::find_if(met, [&](const Demand& each) {
            return std::ranges::any_of(candidates, [&](NodeIndex node) {
                return wanted.matches(table[node].labels) && !each.requirement.matches(table[node].labels);
            });
        });
        cause.headline = Text::tr("No node has both %1 and %2.",
                                  (rival == met.end() ? broken.back() : *rival).requirement.str(), requirement.str());
        return cause;
    }
    if (isMetAmong(table.byName(), requirement)) {
        cause.headline = Text::tr("Only control-plane nodes have %1.", requirement.str());
        return cause;
    }
    if (requirement.op == Requirement::Operator::NotIn || requirement.op == Requirement::Operator::DoesNotExist) {
        const Node& avoided = table[candidates.front()];
        const Symbol* value = avoided.labels.find(requirement.key);
        cause.headline = Text::tr("Its node affinity %1 rules out every node.", requirement.str());
        return cause.link(avoided, Text::tr("It has %1=%2.", requirement.key, value == nullptr ? Symbol() : *value));
    }
    const Text offer = describeOffer(requirement, table);
    const auto meant = likelyRequirement(requirement, table);
    const NodeSpan all = table.byName();
    const Node& example =
        table[meant ? *std::ranges::find_if(all, [&](NodeIndex node) { return meant->matches(table[node].labels); })
                    : candidates.front()];
    const Symbol& key = meant ? meant->key : requirement.key;
    const Symbol* value = example.labels.find(key);
    if (meant) {
        cause.nearMiss = {requirement.str(), meant->str()};
    } else if (key.view().ends_with("/os") || key.view().ends_with("/arch")) {
        cause.advise(Text::tr("Add nodes with %1, or build its image for those that you have", requirement.str()));
    }
    return cause.rootedIn(requirement.str())
        .note(offer)
        .link(example,
              value == nullptr ? Text::tr("It has no label %1.", key) : Text::tr("It has %1=%2.", key, *value));
}

} // namespace schedscope
