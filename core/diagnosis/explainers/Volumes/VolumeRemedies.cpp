#include "diagnosis/NearMisses.h"
#include "diagnosis/explainers/Volumes/Volumes.h"
#include "model/Fields.h"
#include "model/Names.h"
#include "model/Storage.h"
#include "whatif/Patches.h"

namespace schedscope::explainers {
namespace {

void proposeMoving(const Obstacle& obstacle, const VolumeClaim& claim, const PersistentVolume& volume) {
    const Node& node = obstacle.node();
    std::set<std::string> places;
    const auto followNode = [&](const Document& expression) {
        const Symbol* value = node.labels.find(expression["key"].symbol());
        if (value == nullptr || Requirement::read(expression).admits(value)) {
            return expression;
        }
        places.insert(value->str());
        return expression.with({"values"}, Document::list({*value}));
    };
    Document moved = volume.document.with(
        {"spec", "nodeAffinity", "required", "nodeSelectorTerms"},
        mapList(volume.document["spec"]["nodeAffinity"]["required"]["nodeSelectorTerms"], [&](const Document& term) {
            return term.with({"matchExpressions"}, mapList(term["matchExpressions"], followNode));
        }));
    for (const auto& [key, successor] : {std::pair(names::zone, names::zone),
                                         {names::betaZone, names::zone},
                                         {names::region, names::region},
                                         {names::betaRegion, names::region}}) {
        if (const Symbol* value = node.labels.find(successor);
            value != nullptr && volume.labels.find(key) != nullptr && *volume.labels.find(key) != *value) {
            places.insert(value->str());
            moved = moved.with({"metadata", "labels", key.view()}, *value);
        }
    }
    if (!places.empty()) {
        obstacle
            .propose(
                {"move", harm::lastResort,
                 Text::tr("Copy the data of the claim %1 to a volume in %2", claim.name, Text::list(textsOf(places)))})
            .describe(patchLine("pv", {}, volume.name, strategicDiff(volume.document, moved)))
            .causing(
                Text::tr("kubectl cannot move a disk: restore a snapshot of %1 there, and bind the claim to the copy.",
                         volume.name));
    }
}

void proposeStartingEmpty(const Obstacle& obstacle, const VolumeClaim& claim) {
    const auto* storageClass = obstacle.cluster().find<StorageClass>(claim.storageClass);
    if (storageClass == nullptr) {
        return;
    }
    const Document unbound =
        claim.document.with({"spec", "volumeName"}, {}).with({"status"}, {}).with({"metadata", "annotations"}, {});
    Remedy& remedy = obstacle.propose(
        {"empty", harm::dangerous + harm::slip,
         Text::tr("Recreate the claim %1 with WaitForFirstConsumer binding, which LOSES ITS DATA", claim.name)});
    remedy.describe(patchLine("pvc", claim.ns, claim.name, strategicDiff(claim.document, unbound)))
        .causing(Text::tr("The data on %1 is lost: the pod starts on an empty volume, made where it lands.",
                          claim.volumeName));
    if (!storageClass->waitsForConsumer) {
        remedy
            .describe(patchLine("storageclass", {}, storageClass->name,
                                Document::mapping({{"volumeBindingMode", "WaitForFirstConsumer"}})))
            .causing(Text::tr("A class's binding mode cannot be patched, so %1 must be recreated first.",
                              storageClass->name));
    }
}

} // namespace

void proposeVolumeRemedies(const Obstacle& obstacle) {
    const Cluster& cluster = obstacle.cluster();
    const auto& atFault = obstacle.rejection.finding.claims;
    for (const ClaimedVolume& each : obstacle.pod().claimedVolumes) {
        const auto* claim = cluster.find<VolumeClaim>(obstacle.pod().ns, each.claim);
        if (claim == nullptr) {
            proposeOtherClaim(obstacle, Kind::PersistentVolumeClaim, each.claim);
        } else if (!claim->isBound && (atFault.empty() || contains(atFault, claim))) {
            proposeClaimRemedies(obstacle, *claim);
        } else if (const auto* volume = cluster.find<PersistentVolume>(claim->volumeName);
                   volume != nullptr && contains(atFault, claim)) {
            proposeMoving(obstacle, *claim, *volume);
            proposeStartingEmpty(obstacle, *claim);
        }
    }
}

} // namespace schedscope::explainers
