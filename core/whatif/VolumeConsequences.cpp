// What the volume controller does about a changed claim, volume or class. Provisioners are not played.

#include "admission/VolumeMatch.h"
#include "model/Storage.h"
#include "whatif/Editor.h"

namespace schedscope {

namespace {

bool serves(const PersistentVolume& volume, const VolumeClaim& claim) {
    return VolumeMatch::of(claim, volume).mismatches.empty() &&
           (claim.volumeName.empty() || claim.volumeName == volume.name);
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
    const Document reference = Document::mapping({{"namespace", claim.ns}, {"name", claim.name}, {"uid", claim.uid()}});
    const Document boundVolume =
        volume.document.with({"spec", "claimRef"}, reference).with({"status", "phase"}, "Bound");
    const Document boundClaim = claim.document.with({"spec", "volumeName"}, volume.name)
                                    .with({"status", "phase"}, "Bound")
                                    .with({"metadata", "annotations", VolumeClaim::bindCompletedAnnotation}, "yes");
    editor.note(Text::tr("The claim %1 binds to the volume %2.", claim.key(), volume.name));
    editor.put(Kind::PersistentVolume, boundVolume);
    editor.put(Kind::PersistentVolumeClaim, boundClaim);
}

} // namespace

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
