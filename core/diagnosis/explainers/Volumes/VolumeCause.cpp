#include "admission/VolumeMatch.h"
#include "diagnosis/ClaimCause.h"
#include "diagnosis/VolumePlace.h"
#include "diagnosis/explainers/Explainer.h"
#include "diagnosis/explainers/Volumes/Volumes.h"
#include "model/Fields.h"
#include "model/Names.h"
#include "plugins/VolumeBinding/DelayedClaim.h"

namespace schedscope::explainers {

namespace {

/// Empty unless the volume is local to one node.
Symbol hostOf(const PersistentVolume& volume) {
    if (!volume.nodeAffinity || volume.nodeAffinity->terms.size() != 1) {
        return {};
    }
    const auto& labels = volume.nodeAffinity->terms.front().labels;
    const auto found = std::ranges::find(labels, names::hostname, &Requirement::key);
    return found != labels.end() && found->values.size() == 1 ? found->values.front() : Symbol();
}

/// No node that the pod asks for can reach all of its volumes.
Cause causeOfBoundVolumes(const Diagnosis& diagnosis, const VolumeClaim& claim, const PersistentVolume& volume) {
    const Cluster& cluster = *diagnosis.decision.cluster;
    Cause cause{CauseCode::VolumeElsewhere,
                Text::tr("Its disk is in %1, where there is no node that it may use.", placeNameOf(volume))};
    if (const Symbol host = hostOf(volume);
        !host.empty() && !contains(cluster.nodes().topology(names::hostname).values, host)) {
        cause.headline = Text::tr("Its disk is on the node %1, which is not there.", host);
    } else if (host.empty() && diagnosis.blockers.size() == 1) {
        cause.advise(Text::tr("Add a node in %1", placeNameOf(volume)));
    }
    cause.link(claim, Text::tr("It is bound to %1.", volume.name))
        .link(volume, Text::tr("It is in %1.", placeNameOf(volume)));
    for (const Rule* other : diagnosis.rules.listOf(diagnosis.blockers)) {
        const auto* second = other->claim == nullptr || other->claim == &claim
                                 ? nullptr
                                 : cluster.find<PersistentVolume>(other->claim->volumeName);
        if (second != nullptr) {
            cause.headline = Text::tr("Its disks are in %1 and in %2, and no node reaches both.", placeNameOf(volume),
                                      placeNameOf(*second));
            cause.link(*other->claim, Text::tr("It is bound to %1.", second->name))
                .link(*second, Text::tr("It is in %1.", placeNameOf(*second)));
        } else if (other->claim == nullptr) {
            cause.note(Text::tr("Those there do not satisfy %1.", other->name));
        }
    }
    const auto* storageClass = cluster.find<StorageClass>(claim.storageClass);
    return cause.note(storageClass == nullptr || storageClass->waitsForConsumer
                          ? Text()
                          : Text::tr("The class %1 has Immediate binding, which ignores the pod.", storageClass->name));
}

/// The claim could get a volume, but not on the nodes that the pod is meant for.
Cause causeOfDelayedClaim(const Diagnosis& diagnosis, const Rule& rule, const StorageClass& storageClass) {
    using Provisioning = plugins::DelayedClaim::Provisioning;
    const Cluster& cluster = *diagnosis.decision.cluster;
    const VolumeClaim& claim = *rule.claim;
    const NodeIndex node = diagnosis.nodesBreaking(rule).front();
    const Text detail = findingOn(diagnosis.decision, node, rule.plugin).detail;
    const Provisioning provisioning = plugins::DelayedClaim(cluster, claim, storageClass, 1).provisioningOn(node);
    const Text where = diagnosis.phrasesFor(rule).singular();
    if (provisioning == Provisioning::NoCapacity) {
        return Cause{CauseCode::StorageCapacity,
                     Text::tr("The class %1 has no room for %2 on any %3.", storageClass.name,
                              claim.request.value_or(Quantity()).str(), where),
                     Symbol("storage")}
            .link(claim, detail)
            .advise(Text::tr("Add capacity to the storage behind %1", storageClass.name));
    }
    if (provisioning == Provisioning::WrongTopology) {
        return Cause{CauseCode::VolumeElsewhere,
                     Text::tr("The allowedTopologies of the class %1 cover no %2.", storageClass.name, where)}
            .link(claim, detail);
    }
    const std::vector<VolumeMatch> matches = VolumeMatch::allFor(cluster, claim);
    if (matches.empty() || !matches.front().mismatches.empty() || claim.selectedNode) {
        return causeFromFinding(diagnosis, rule, CauseCode::VolumeElsewhere);
    }
    const PersistentVolume& volume = *matches.front().volume;
    if (!volume.nodeAffinity || volume.nodeAffinity->matches(cluster.nodes()[node].labels, {})) {
        return Cause{CauseCode::NoVolume, Text::tr("No node has a free volume for each of its claims.")}.link(claim,
                                                                                                              detail);
    }
    Cause cause{CauseCode::VolumeElsewhere,
                Text::tr("The volume that fits its claim is in %1, where it cannot go.", placeNameOf(volume))};
    cause.link(claim, Text::tr("The volume %1 fits it.", volume.name))
        .link(volume, Text::tr("It is in %1.", placeNameOf(volume)));
    const auto home = std::ranges::find_if(diagnosis.ranking, [&](NodeIndex each) {
        return volume.nodeAffinity->matches(cluster.nodes()[each].labels, {});
    });
    if (home == diagnosis.ranking.end()) {
        return cause.note(Text::tr("No node has %1.", volume.nodeAffinity->str()));
    }
    const Text obstacle = detailOn(diagnosis.decision, *home);
    return cause.note(Text::tr("On %1: %2.", diagnosis.decision.nameOf(*home), obstacle))
        .link(cluster.nodes()[*home], obstacle);
}

} // namespace

Cause causeOfVolumes(const Diagnosis& diagnosis, const Rule& rule) {
    const Cluster& cluster = *diagnosis.decision.cluster;
    const auto* volume = rule.claim == nullptr ? nullptr : cluster.find<PersistentVolume>(rule.claim->volumeName);
    if (volume != nullptr) {
        return causeOfBoundVolumes(diagnosis, *rule.claim, *volume);
    }
    if (const auto cause = causeOfClaims(cluster, diagnosis.decision.pod)) {
        return *cause;
    }
    const auto* storageClass = rule.claim == nullptr ? nullptr : cluster.find<StorageClass>(rule.claim->storageClass);
    return storageClass == nullptr ? causeFromFinding(diagnosis, rule, CauseCode::VolumeElsewhere)
                                   : causeOfDelayedClaim(diagnosis, rule, *storageClass);
}

} // namespace schedscope::explainers
