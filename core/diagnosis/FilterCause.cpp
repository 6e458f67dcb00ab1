#include "diagnosis/FilterCause.h"

#include "diagnosis/NearMisses.h"
#include "diagnosis/NodeGroups.h"
#include "diagnosis/NodeTrouble.h"
#include "diagnosis/Pools.h"
#include "diagnosis/TaintCause.h"
#include "diagnosis/VolumePlace.h"
#include "diagnosis/explainers/Explainer.h"
#include "model/Fields.h"

namespace schedscope {

namespace {

using Role = Rule::Role;

Cause explainRule(const Diagnosis& diagnosis, const Rule& rule) {
    if (const FilterExplainer* explainer = findFilterExplainer(rule.plugin)) {
        return explainer->findCause(diagnosis, rule);
    }
    const Decision& decision = diagnosis.decision;
    const auto run = std::ranges::find(decision.filters, rule.plugin, &FilterRun::name);
    Cause cause = causeFromFinding(diagnosis, rule, run->isExtender ? CauseCode::Extender : CauseCode::OtherPlugin);
    // Only its own words say why an extender refuses.
    const NodeIndex node = diagnosis.nodesBreaking(rule).front();
    if (const auto reasons = decision.rejection(node, run - decision.filters.begin()).reasons;
        run->isExtender && !reasons.empty()) {
        cause.notes = {Text::tr("It says \"%1\".", abridged(reasons.front(), 110))};
        cause.chain.back().fact = Text(reasons.front());
    }
    return cause;
}

/// How much of the request the closest node that breaks the rule lacks: 1 for all of it.
double scarcityOf(const Diagnosis& diagnosis, const Rule& rule) {
    for (const Shortage& shortage :
         findingOn(diagnosis.decision, diagnosis.nodesBreaking(rule).front(), rule.plugin).shortages) {
        if (shortage.resource == rule.resource) {
            return std::min(1.0, static_cast<double>(shortage.gap()) / static_cast<double>(shortage.asked));
        }
    }
    return 0;
}

/// Of the rules that the nodes of the scope break, the one that says most.
const Rule& leadingRule(const Diagnosis& diagnosis) {
    // While some node could take the pod one day, what keeps it off the others is beside the point.
    std::vector<NodeIndex> hopeful;
    std::ranges::copy_if(diagnosis.scope(), std::back_inserter(hopeful),
                         [&](NodeIndex node) { return !diagnosis.isOutForGood(node); });
    const NodeSpan scope = hopeful.empty() ? diagnosis.scope() : NodeSpan(hopeful);
    RuleSet broken;
    std::ranges::for_each(scope, [&](NodeIndex node) { broken |= diagnosis.rules.brokenBy[node]; });
    const std::vector<const Rule*> cover = diagnosis.rules.listOf(diagnosis.blockers);
    const auto weightOf = [&](const Rule* rule) {
        const auto count = std::ranges::count_if(scope, [&](NodeIndex node) { return rule->isBrokenBy(node); });
        const bool isEverywhere = count == std::ssize(scope);
        const auto lasting =
            std::ranges::count_if(scope, [&](NodeIndex node) { return rule->breaches[node] == Breach::Lasting; });
        // A rule about other pods or volumes is more particular than a lack of room, so it leads from a third of the
        // nodes.
        const bool isParticular = rule->resource.empty() && 3 * count >= std::ssize(scope);
        return std::tuple(rule->role == Role::Repels, lasting, isEverywhere || contains(cover, rule), isParticular,
                          count, rule->resource.empty() ? 0 : scarcityOf(diagnosis, *rule),
                          isExtendedResource(rule->resource.view()));
    };
    return *std::ranges::max(diagnosis.rules.listOf(broken), {}, weightOf);
}

/// Where the pod's own rules leave no node: a volume cannot be moved and a device cannot be conjured, so those lead.
const Rule& leadingSelector(const Diagnosis& diagnosis) {
    return *std::ranges::max(diagnosis.rules.listOf(diagnosis.blockers), {}, [](const Rule* rule) {
        return std::pair(rule->claim != nullptr, !rule->resource.empty());
    });
}

bool isGivenUp(const Diagnosis& diagnosis, NodeIndex node) {
    return diagnosis.decision.cluster->hypothesis().givesUp(diagnosis.decision.nameOf(node));
}

/// Nodes outside the scope that would take the pod and that it was evidently meant for too: it nearly tolerates their
/// taint, or they are out of service and the others are too few, can never take it, or take one pod each.
std::vector<NodeIndex> lostNodes(const Diagnosis& diagnosis, CauseCode leading) {
    const Decision& decision = diagnosis.decision;
    std::vector<NodeIndex> nearlyTolerated;
    std::vector<NodeIndex> outOfService;
    for (const NodeIndex index : diagnosis.nodesBreakingOnly(Role::Repels)) {
        const Node& node = decision.cluster->nodes()[index];
        const Taint* taint = gravestTaint(node, decision.pod.tolerationsIn(decision.cluster->release()));
        if (taint != nullptr && missedToleration(*taint, decision.pod.tolerations) != nullptr) {
            nearlyTolerated.push_back(index);
        } else if (isOutOfService(node) && !diagnosis.isOutForGood(index) && !isGivenUp(diagnosis, index)) {
            outOfService.push_back(index);
        }
    }
    const bool takesOneEach = leading == CauseCode::PodAntiAffinity || leading == CauseCode::HostPort;
    const bool othersSuffice =
        outOfService.size() < diagnosis.scope().size() && !takesOneEach &&
        !std::ranges::all_of(diagnosis.scope(), [&](NodeIndex node) { return diagnosis.isOutForGood(node); });
    return !nearlyTolerated.empty() || othersSuffice ? nearlyTolerated : outOfService;
}

/// The rule of a bound volume, if some node would take the pod but for its volumes.
const Rule* pinningVolume(const Diagnosis& diagnosis) {
    for (const NodeIndex node : diagnosis.nodesBreakingOnly(Role::Selects)) {
        const std::vector<const Rule*> broken = diagnosis.rules.listOf(diagnosis.rules.brokenBy[node]);
        if (std::ranges::all_of(broken, [](const Rule* rule) { return rule->claim != nullptr; })) {
            return broken.front();
        }
    }
    return nullptr;
}

Cause pinnedByVolume(const Diagnosis& diagnosis, const VolumeClaim& claim, const Rule& rule, const Cause& there) {
    const Decision& decision = diagnosis.decision;
    const PersistentVolume& volume = *decision.cluster->find<PersistentVolume>(claim.volumeName);
    const Text place = placeNameOf(volume);
    const Symbol& node = decision.nameOf(diagnosis.closest());
    const Text headline =
        place == Text(node) ? Text::tr("Its disk is on %1, which %2.", node, rule.failing)
        : diagnosis.scope().size() == 1
            ? Text::tr("Its disk is in %1, where %2 %3.", place, node, rule.failing)
            : Text::tr("Its disk is in %1, where every node that it may use %2.", place, rule.failing);
    Cause cause{CauseCode::VolumeElsewhere, headline, there.resource};
    cause.note(headline.str().ends_with(there.headline.str()) ? Text() : there.headline);
    std::ranges::copy(there.notes, std::back_inserter(cause.notes));
    return cause.link(claim, Text::tr("It is bound to %1.", volume.name))
        .link(volume, Text::tr("It is in %1.", place))
        .follow(there);
}

Text describeWait(const Diagnosis& diagnosis) {
    const auto& [node, pods] = *diagnosis.awaited;
    const auto overdue = diagnosis.decision.cluster->now() -
                         readTime(pods.front()->document["metadata"]["deletionTimestamp"]).value_or(Time::max());
    return overdue > std::chrono::minutes(1) ? Text::tr("It fits once the terminating %1 is gone, which is %2 overdue.",
                                                        podListText(pods), formatAge(overdue))
                                             : Text::tr("It will fit on %1 once the terminating %2 is gone.",
                                                        diagnosis.decision.nameOf(node), podListText(pods));
}

/// Tells of nodes that are out of service and would take the pod.
Text describeOutage(const Diagnosis& diagnosis) {
    const Decision& decision = diagnosis.decision;
    std::vector<NodeIndex> nodes = diagnosis.nodesBreakingOnly(Role::Repels);
    std::erase_if(nodes, [&](NodeIndex node) { return diagnosis.isOutForGood(node) || isGivenUp(diagnosis, node); });
    if (nodes.empty()) {
        return {};
    }
    const bool areCordoned =
        std::ranges::all_of(nodes, [&](NodeIndex node) { return decision.cluster->nodes()[node].unschedulable; });
    return areCordoned ? Text::tr("It would fit on %1, but for a cordon.", nodeListText(decision, nodes, 2))
                       : Text::tr("It would fit on %1, once back in service.", nodeListText(decision, nodes, 2));
}

/// Where a what-if has given up all the nodes that the pod may use, the cause is what ties it to them.
Cause withinRepellingNodes(const Diagnosis& diagnosis, Cause cause, const VolumeClaim* claim) {
    const Cluster& cluster = *diagnosis.decision.cluster;
    const auto* disk = claim == nullptr ? nullptr : cluster.find<PersistentVolume>(claim->volumeName);
    if (std::ranges::all_of(diagnosis.scope(), [&](NodeIndex node) { return isGivenUp(diagnosis, node); })) {
        cause.advice.clear();
        // No other node need have room for the disk to be the cause.
        for (const Rule* rule : diagnosis.rules.listOf(diagnosis.narrowers)) {
            disk = disk == nullptr && rule->claim != nullptr ? cluster.find<PersistentVolume>(rule->claim->volumeName)
                                                             : disk;
        }
        if (disk != nullptr) {
            cause = {CauseCode::VolumeElsewhere,
                     Text::tr("Its disk is in %1, where no node is left.", placeNameOf(*disk))};
            const bool isLost = cluster.hypothesis().hasFailed(diagnosis.decision.nameOf(diagnosis.closest()));
            if (isLost) {
                cause.advise(Text::tr("Keep a copy of its data elsewhere"));
            }
            return cause.link(*disk, Text::tr("It is in %1.", placeNameOf(*disk)));
        }
    }
    return disk == nullptr ? cause
                           : cause.note(Text::tr("Its disk is in %1, so no other node will do.", placeNameOf(*disk)))
                                 .link(*disk, Text::tr("It is in %1.", placeNameOf(*disk)));
}

Cause causeWithinScope(const Diagnosis& diagnosis) {
    const Decision& decision = diagnosis.decision;
    const Rule& rule = leadingRule(diagnosis);
    Cause cause = explainRule(diagnosis, rule);
    if (const std::vector<NodeIndex> lost =
            rule.role == Role::Repels ? std::vector<NodeIndex>() : lostNodes(diagnosis, cause.code);
        !lost.empty()) {
        return causeOfRepulsion(*decision.cluster, decision.pod, lost)
            .note(Text::tr("Each of its other nodes %1.", rule.failing));
    }
    const Rule* volume = pinningVolume(diagnosis);
    if (rule.role == Role::Repels) {
        return withinRepellingNodes(diagnosis, std::move(cause), volume == nullptr ? nullptr : volume->claim);
    }
    if (diagnosis.awaited) {
        cause.note(describeWait(diagnosis));
    }
    for (const Rule* other : diagnosis.rules.listOf(diagnosis.blockers)) {
        if (other != &rule && diagnosis.blockers.size() > 1 && cause.code != CauseCode::Spread &&
            cause.code != CauseCode::PodAffinity) {
            cause.note(Text::tr("Of the rest, %1 %2.", decision.nameOf(diagnosis.nodesBreaking(*other).front()),
                                other->failing));
        }
    }
    return volume == nullptr || categoryOf(rule.plugin) == Category::Volumes
               ? cause.note(describeOutage(diagnosis))
               : pinnedByVolume(diagnosis, *volume->claim, rule, cause);
}

} // namespace

Cause causeOfStall(const Decision& decision, const StalledRollout& stall) {
    const Document& written = stall.maxUnavailable;
    const bool isShare = written.isNull() || written.type() == Document::Type::String;
    const Text limit =
        isShare ? Text::tr("A maxUnavailable of %1 of %2 replicas rounds down to %3, so waiting never helps.",
                           written.text("25%"), stall.replicas, stall.allowed)
                : Text::tr("A maxUnavailable of %1 lets no more go, so waiting never helps.", written.integer());
    return Cause{CauseCode::RolloutDeadlock,
                 Text::tr("The rollout is deadlocked: its old pods are in the way, and wait for this one.")}
        .note(limit)
        .link(*stall.inTheWay.pods.front(),
              Text::tr("It is of the old revision, and holds %1 until a new pod is ready.",
                       decision.nameOf(stall.inTheWay.node)));
}

Cause causeOfFiltering(const Diagnosis& diagnosis) {
    const Decision& decision = diagnosis.decision;
    if (decision.preFilterFailure.isFailure()) {
        const auto rule = std::ranges::find(diagnosis.rules.all, decision.preFilterFailure.plugin, &Rule::plugin);
        // The rules leave out the filters that refuse only for what the dump lacks.
        if (rule != diagnosis.rules.all.end()) {
            return explainRule(diagnosis, *rule);
        }
    }
    if (diagnosis.stall) {
        return causeOfStall(decision, *diagnosis.stall);
    }
    return diagnosis.scope().empty() ? explainRule(diagnosis, leadingSelector(diagnosis)) : causeWithinScope(diagnosis);
}

} // namespace schedscope
