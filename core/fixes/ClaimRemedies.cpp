// Remedies for volumes and devices.

#include "diagnosis/NearMisses.h"
#include "fixes/Remedy.h"
#include "model/Fields.h"
#include "model/Names.h"
#include "model/Storage.h"
#include "whatif/Patches.h"

namespace schedscope::fixes {
namespace {

void proposeOtherClaim(const Obstacle& obstacle, Kind kind, const Symbol& written) {
    const auto meant = likelyObject(obstacle.cluster(), kind, obstacle.pod().ns, written);
    if (!meant) {
        return;
    }
    const auto respell = [=](const Document& spec) {
        const auto at = [&](Document::Path path) {
            return [&, path](const Document& item) {
                return written == item.at(path).text() ? item.with(path, *meant) : item;
            };
        };
        return kind == Kind::ResourceClaim
                   ? spec.with({"resourceClaims"}, mapList(spec["resourceClaims"], at({"resourceClaimName"})))
                   : spec.with({"volumes"}, mapList(spec["volumes"], at({"persistentVolumeClaim", "claimName"})));
    };
    obstacle.propose({"respell", harm::slip, Text::tr("Use the claim %1 instead of %2", *meant, written), respell})
        .causing(Text::tr("It then shares whatever %1 holds.", *meant));
}

/// A claim without a volume holds no data, so it can be made again.
void proposeOtherClass(const Obstacle& obstacle, const VolumeClaim& claim) {
    const auto meant = likelyObject(obstacle.cluster(), Kind::StorageClass, {}, claim.storageClass);
    for (const StorageClass* other : obstacle.cluster().all<StorageClass>()) {
        if (!other->waitsForConsumer || other->name == claim.storageClass) {
            continue;
        }
        const Document patch = Document().with({"spec", "storageClassName"}, other->name);
        obstacle
            .propose({.kind = "class",
                      .harm = other->name == meant ? harm::slip : harm::weakerRule,
                      .title = Text::tr("Recreate the unbound claim %1 with the class %2", claim.name, other->name),
                      .edits = {patchLine("pvc", claim.ns, claim.name, patch)},
                      .commands = {recreationCommand("pvc", claim.ns, claim.name, patch)}})
            .causing(Text::tr("The claim holds no data yet. Change the class in its manifest too."));
    }
}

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
                {"move", harm::migration,
                 Text::tr("Copy the data of the claim %1 to a volume in %2", claim.name, Text::list(textsOf(places)))})
            .describe(patchLine("pv", {}, volume.name, strategicDiff(volume.document, moved)))
            .causing(
                Text::tr("kubectl cannot move a disk: restore a snapshot of %1 there, and bind the claim to the copy.",
                         volume.name));
    }
}

void proposeStopping(const Obstacle& obstacle, const std::optional<Owner>& holder, const Text& what) {
    if (holder && !holder->owns(obstacle.pod(), obstacle.cluster())) {
        obstacle.propose({"stop", harm::outage, Text::tr("Stop %1, which has %2", holder->str(), what)})
            .run(commandLine({"scale", holder->type, holder->name.str()}, holder->ns, {"--replicas=0"}));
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

void forVolumes(const Obstacle& obstacle) {
    const Cluster& cluster = obstacle.cluster();
    const auto& culprits = obstacle.rejection.finding.culprits;
    for (const ClaimedVolume& each : obstacle.pod().claimedVolumes) {
        const auto* claim = cluster.find<VolumeClaim>(obstacle.pod().ns, each.claim);
        if (claim == nullptr) {
            proposeOtherClaim(obstacle, Kind::PersistentVolumeClaim, each.claim);
        } else if (claim->volumeName.empty() && (culprits.empty() || contains(culprits, claim))) {
            proposeOtherClass(obstacle, *claim);
        } else if (const auto* volume = cluster.find<PersistentVolume>(claim->volumeName);
                   volume != nullptr && contains(culprits, claim)) {
            proposeMoving(obstacle, *claim, *volume);
            proposeStartingEmpty(obstacle, *claim);
        }
    }
}

void forAttachLimit(const Obstacle& obstacle) {
    const Finding& finding = obstacle.rejection.finding;
    if (finding.shortages.empty() || std::ssize(finding.culprits) < finding.shortages.front().gap()) {
        return;
    }
    std::vector<const Object*> records = finding.culprits;
    std::ranges::sort(records, precedes);
    records.resize(finding.shortages.front().gap());
    std::vector<std::string> operands = {"delete", "volumeattachment"};
    std::ranges::transform(records, std::back_inserter(operands),
                           [](const Object* record) { return record->name.str(); });
    obstacle
        .propose({"detach", harm::cleanUp,
                  Text::tr("Detach the leftover VolumeAttachment %1 from %2",
                           Text::list(textsOf(records, &Object::name)), obstacle.node().name)})
        .run(commandLine(operands))
        .causing(Text::tr("The volume is detached and keeps its data. No pod in the dump uses it there, but check that "
                          "it is unmounted."));
}

void forSharedVolume(const Obstacle& obstacle) {
    // This is also the first plugin to miss a claim.
    if (obstacle.rejection.code == Code::UnschedulableAndUnresolvable) {
        forVolumes(obstacle);
    }
    for (const Object* holder : obstacle.rejection.finding.culprits) {
        const auto owner = Owner::of(static_cast<const Pod&>(*holder), obstacle.cluster());
        proposeStopping(obstacle, owner, Text::tr("the volume"));
    }
}

void forDevices(const Obstacle& obstacle) {
    for (const DeviceClaimReference& reference : obstacle.pod().deviceClaims) {
        proposeOtherClaim(obstacle, Kind::ResourceClaim, reference.claim);
    }
    for (const Resident& resident : obstacle.cluster().occupancy().residents(obstacle.index)) {
        if (!resident.pod->deviceClaims.empty()) {
            obstacle.propose(toEvict(obstacle.cluster(), {obstacle.index, {resident.pod}}));
            proposeStopping(obstacle, Owner::of(*resident.pod, obstacle.cluster()), Text::tr("the devices"));
        }
    }
}

} // namespace schedscope::fixes
