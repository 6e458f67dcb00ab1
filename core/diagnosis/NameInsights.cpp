#include "diagnosis/Insights.h"
#include "diagnosis/NearMisses.h"
#include "diagnosis/NodeGroups.h"
#include "model/Storage.h"
#include "model/TaintMeaning.h"

namespace schedscope::insights {
namespace {

Text describeOffer(const Requirement& requirement, const NodeTable& nodes) {
    if (const auto meant = likelyRequirement(requirement, nodes)) {
        return Text::tr("It may mean %1, which matches %2.", meant->str(),
                        nodesText(std::ranges::count(nodes.matching(LabelSelector{{*meant}}), 1)));
    }
    const std::vector<Symbol>& values = nodes.topology(requirement.key).values;
    return values.size() <= 1 ? Text::tr("No node has the label %1.", requirement.key)
                              : Text::tr("The nodes' values of %1 are %2.", requirement.key,
                                         Text::list(textsOf(std::set(values.begin() + 1, values.end())), 5));
}

std::vector<Taint> untoleratedOn(const Trace& trace, NodeIndex node) {
    std::vector<Taint> taints;
    std::ranges::copy_if(trace.cluster->nodes()[node].taints, std::back_inserter(taints), [&](const Taint& taint) {
        return taint.blocksScheduling() && !isTolerated(taint, trace.pod.tolerations);
    });
    return taints;
}

} // namespace

Text labelsOnOffer(const Diagnosis& diagnosis) {
    const Trace& trace = diagnosis.trace;
    const NodeTable& nodes = trace.cluster->nodes();
    const auto blockers = diagnosis.book.listOf(diagnosis.blockers);
    if (!diagnosis.scope().empty() || blockers.size() != 1) {
        return {};
    }
    if (blockers.front()->requirement) {
        return describeOffer(*blockers.front()->requirement, nodes);
    }
    for (const SpreadConstraint& constraint : trace.pod.spreadConstraints) {
        if (blockers.front()->plugin == "PodTopologySpread" && nodes.topology(constraint.topologyKey).size() <= 1) {
            return describeOffer({constraint.topologyKey, Requirement::Operator::Exists, {}}, nodes);
        }
    }
    return {};
}

Text missedTolerations(const Diagnosis& diagnosis) {
    const RuleSet fencing = diagnosis.book.withRole(Rule::Role::Fences);
    for (const NodeIndex node : diagnosis.ranking) {
        if (node != diagnosis.closest() && (diagnosis.book.brokenBy[node] & ~fencing) != 0) {
            continue;
        }
        for (const Taint& taint : untoleratedOn(diagnosis.trace, node)) {
            if (const Toleration* toleration = missedToleration(taint, diagnosis.trace.pod.tolerations)) {
                const bool valueDiffers =
                    toleration->op == Toleration::Operator::Equal && toleration->value != taint.value;
                return Text::tr("Its toleration of %1 nearly matches the taint %2, but the %3 differs.",
                                toleration->key, taint.str(),
                                toleration->key != taint.key ? Text::tr("key")
                                : valueDiffers               ? Text::tr("value")
                                                             : Text::tr("effect"));
            }
        }
    }
    return {};
}

std::vector<Text> misspeltClaims(const Diagnosis& diagnosis) {
    const Cluster& cluster = *diagnosis.trace.cluster;
    const Pod& pod = diagnosis.trace.pod;
    std::vector<Text> guesses;
    const auto guess = [&](Kind kind, const Symbol& ns, const Symbol& name) {
        if (const auto meant = likelyObject(cluster, kind, ns, name)) {
            guesses.push_back(Text::tr("There is a %1 named %2.", infoOf(kind).name, *meant));
        }
    };
    for (const ClaimedVolume& volume : pod.claimedVolumes) {
        guess(Kind::PersistentVolumeClaim, pod.ns, volume.claim);
        if (const auto* claim = cluster.find<VolumeClaim>(pod.ns, volume.claim); claim != nullptr && !claim->isBound) {
            guess(Kind::StorageClass, {}, claim->storageClass);
        }
    }
    std::ranges::for_each(pod.deviceClaims,
                          [&](const DeviceClaimReference& each) { guess(Kind::ResourceClaim, pod.ns, each.claim); });
    return guesses;
}

Text misplacedCompany(const Diagnosis& diagnosis) {
    for (const AffinityTerm& term : diagnosis.trace.pod.affinityTerms) {
        if (term.role != AffinityTerm::Role::RequiredAffinity || diagnosis.blocker("InterPodAffinity") == nullptr) {
            continue;
        }
        if (const auto slip = AffinitySlip::of(term, *diagnosis.trace.cluster)) {
            return slip->ns.empty()
                       ? Text::tr("No pod has %1=%2, but some have %1=%3.", slip->key, slip->written, slip->meant)
                       : Text::tr("Pods of %1 run in the namespace %2, where the term does not look.",
                                  term.selector.str(), slip->ns);
        }
    }
    return {};
}

Text fencedOffRoom(const Diagnosis& diagnosis) {
    const Trace& trace = diagnosis.trace;
    const RuleSet fencing = diagnosis.book.withRole(Rule::Role::Fences);
    std::vector<NodeIndex> nodes;
    std::set<std::string> fences;
    for (const NodeIndex node : NodeSpan(diagnosis.ranking).subspan(diagnosis.scope().size())) {
        const std::vector<Taint> taints = untoleratedOn(trace, node);
        if ((diagnosis.book.brokenBy[node] & ~fencing) == 0 &&
            std::ranges::count(taints, TaintMeaning::Guard, meaningOf) == 0) {
            nodes.push_back(node);
            std::ranges::transform(taints, std::inserter(fences, fences.end()), &Taint::str);
        }
    }
    if (nodes.empty()) {
        return {};
    }
    const bool areCordoned =
        std::ranges::all_of(nodes, [&](NodeIndex node) { return trace.cluster->nodes()[node].unschedulable; });
    return areCordoned || fences.empty()
               ? Text::tr("It would fit on %1, but for a cordon (NodeUnschedulable).", nodeListText(trace, nodes))
               : Text::tr("It would fit on %1, but for the taint %2 (TaintToleration).", nodeListText(trace, nodes),
                          Text::list(textsOf(fences)));
}

} // namespace schedscope::insights
