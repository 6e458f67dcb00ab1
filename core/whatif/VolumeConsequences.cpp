// What the volume controller does about a changed claim, volume or class, and what provisioners do later.

#include "admission/VolumeMatch.h"
#include "model/Names.h"
#include "model/Storage.h"
#include "whatif/Editor.h"

namespace schedscope {

namespace {

bool serves(const PersistentVolume& volume, const VolumeClaim& claim) {
    return VolumeMatch::of(claim, volume).mismatches.empty() &&
           (claim.volumeName.empty() || claim.volumeName == volume.name);
}

void bindClaim(Editor& editor, const VolumeClaim& claim, const Document& volume) {
    const Document reference = Document::mapping({{"namespace", claim.ns}, {"name", claim.name}, {"uid", claim.uid()}});
    const Document boundClaim = claim.document.with({"spec", "volumeName"}, volume["metadata"]["name"])
                                    .with({"status", "phase"}, "Bound")
                                    .with({"metadata", "annotations", VolumeClaim::bindCompletedAnnotation}, "yes");
    editor.put(Kind::PersistentVolume, volume.with({"spec", "claimRef"}, reference).with({"status", "phase"}, "Bound"));
    editor.put(Kind::PersistentVolumeClaim, boundClaim);
}

void bindToSmallest(Editor& editor, const VolumeClaim& claim) {
    std::vector<const PersistentVolume*> volumes = editor.cluster().byIndex<PersistentVolume>(claim.storageClass);
    std::erase_if(volumes, [&](const PersistentVolume* each) { return !serves(*each, claim); });
    // A typed volume need not name the claim that is bound to it.
    for (const VolumeClaim* other :
         volumes.empty() ? std::vector<const VolumeClaim*>() : editor.cluster().all<VolumeClaim>()) {
        std::erase_if(volumes,
                      [&](const PersistentVolume* each) { return other->isBound && other->volumeName == each->name; });
    }
    if (volumes.empty()) {
        return;
    }
    const PersistentVolume& volume = *std::ranges::min(volumes, {}, &PersistentVolume::capacity);
    editor.note(Text::tr("The claim %1 binds to the volume %2.", claim.key(), volume.name));
    bindClaim(editor, claim, volume.document);
}

/// A provisioner is taken to make a disk for the zone of the chosen node. With no zone to go by, any node reaches it.
Document volumeFor(const VolumeClaim& claim, const StorageClass& storageClass, const Cluster& cluster) {
    const std::string name = "pvc-" + std::string(claim.uid().empty() ? claim.name.view() : claim.uid());
    const Document& asked = claim.document["spec"];
    Document spec =
        Document::mapping({{"storageClassName", storageClass.name},
                           {"csi", Document::mapping({{"driver", storageClass.provisioner}, {"volumeHandle", name}})}})
            .with({"capacity"}, asked["resources"]["requests"])
            .with({"accessModes"}, asked["accessModes"])
            .with({"volumeMode"}, asked["volumeMode"]);
    const Node* node = cluster.find<Node>(claim.selectedNode.value_or(Symbol()));
    if (const Symbol* zone = node == nullptr ? nullptr : node->labels.find(names::zone)) {
        const Document inZone =
            Document::mapping({{"key", names::zone}, {"operator", "In"}, {"values", Document::list({*zone})}});
        spec = spec.withAppended({"nodeAffinity", "required", "nodeSelectorTerms"},
                                 Document().withAppended({"matchExpressions"}, inZone));
    }
    return Document::mapping({{"apiVersion", "v1"}, {"kind", "PersistentVolume"}, {"spec", spec}})
        .with({"metadata", "name"}, name);
}

} // namespace

bool provisionVolumes(Editor& editor, std::span<const SymbolPair> claims) {
    bool hasProvisioned = false;
    for (const auto& [ns, name] : claims) {
        const Cluster& cluster = editor.cluster();
        const auto* claim = cluster.find<VolumeClaim>(ns, name);
        const auto* storageClass = claim == nullptr ? nullptr : cluster.find<StorageClass>(claim->storageClass);
        if (storageClass == nullptr || storageClass->provisioner == "kubernetes.io/no-provisioner" ||
            !claim->volumeName.empty() || !claim->selector.absent) {
            continue;
        }
        // A claim that has asked in vain on the real cluster would go on waiting.
        const auto* recorded = cluster.hypothesis().origin->find<VolumeClaim>(ns, name);
        if (storageClass->waitsForConsumer ? claim->selectedNode && (recorded == nullptr || !recorded->selectedNode)
                                           : recorded == nullptr) {
            bindClaim(editor, *claim, volumeFor(*claim, *storageClass, cluster));
            hasProvisioned = true;
        }
    }
    return hasProvisioned;
}

void applyVolumeConsequences(Editor& editor, const Object& changed) {
    const Cluster& cluster = editor.cluster();
    if (const auto* volume =
            changed.kind == Kind::PersistentVolume ? cluster.find<PersistentVolume>(changed.name) : nullptr;
        volume != nullptr && !volume->claim && !volume->isAvailable) {
        editor.put(Kind::PersistentVolume, volume->document.with({"status", "phase"}, "Available"));
    }
    const bool isNewDefault = changed.kind == Kind::StorageClass &&
                              changed.annotation("storageclass.kubernetes.io/is-default-class").text() == "true";
    std::vector<SymbolPair> unbound;
    for (const VolumeClaim* claim : changed.kind == Kind::PersistentVolumeClaim
                                        ? std::vector{cluster.find<VolumeClaim>(changed.ns, changed.name)}
                                        : cluster.all<VolumeClaim>()) {
        if (!claim->isBound) {
            unbound.push_back(claim->id());
        }
    }
    for (const auto& [ns, name] : unbound) {
        const VolumeClaim* claim = cluster.find<VolumeClaim>(ns, name);
        if (isNewDefault && claim->storageClass.empty() && !claim->document["spec"].has("storageClassName")) {
            editor.put(Kind::PersistentVolumeClaim, claim->document.with({"spec", "storageClassName"}, changed.name));
            claim = cluster.find<VolumeClaim>(ns, name);
        }
        if (const auto* storageClass = cluster.find<StorageClass>(claim->storageClass);
            storageClass == nullptr || !storageClass->waitsForConsumer) {
            bindToSmallest(editor, *claim);
        }
    }
}

} // namespace schedscope
