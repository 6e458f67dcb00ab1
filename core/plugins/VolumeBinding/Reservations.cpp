#include "plugins/VolumeBinding/Reservations.h"

#include <fmt/format.h>

namespace schedscope::plugins {

ObjectChange reservation(const PersistentVolume& volume, const VolumeClaim& claim) {
    const Document reference = Document::mapping({{"apiVersion", "v1"},
                                                  {"kind", "PersistentVolumeClaim"},
                                                  {"namespace", claim.ns},
                                                  {"name", claim.name},
                                                  {"uid", claim.uid()}});
    const bool wasReserved = volume.isReservedFor(claim);
    return {&volume, [=](const Document& current) {
                const Document& holder = current["spec"]["claimRef"];
                if (!holder.isNull() &&
                    (holder["namespace"] != reference["namespace"] || holder["name"] != reference["name"])) {
                    throw Error(
                        Text::tr("the volume %1 went to another claim meanwhile", current["metadata"]["name"].text()));
                }
                const Document changed = current.with({"spec", "claimRef"}, reference);
                return wasReserved
                           ? changed
                           : changed.with({"metadata", "annotations", PersistentVolume::boundByControllerAnnotation}, "yes");
            }};
}

ObjectChange provisioningRequest(const VolumeClaim& claim, const Symbol& node) {
    return {&claim, [=](const Document& current) {
                return current.with({"metadata", "annotations", VolumeClaim::selectedNodeAnnotation}, node);
            }};
}

bool isBoundAsReserved(ClusterWriter& writer, const VolumeClaim& claim, const Object& reserved, const Node& node) {
    const VolumeClaim current(writer.fetch(claim.kind, claim.ns, claim.name));
    if (reserved.kind == Kind::PersistentVolumeClaim && current.selectedNode != node.name) {
        throw Error(fmt::format(R"(provisioning failed for PVC "{}")", claim.name.view()));
    }
    const Symbol& name = reserved.kind == Kind::PersistentVolume ? reserved.name : current.volumeName;
    if (name.empty()) {
        return false;
    }
    const PersistentVolume volume(writer.fetch(Kind::PersistentVolume, {}, name));
    if (reserved.kind == Kind::PersistentVolume && !volume.claim) {
        throw Error(fmt::format(R"(ClaimRef got reset for pv "{}")", name.view()));
    }
    if (volume.csi && volume.nodeAffinity && !volume.nodeAffinity->matches(node.labels, {})) {
        throw Error(fmt::format(R"(pv "{}" node affinity doesn't match node "{}")", name.view(), node.name.view()));
    }
    return current.isBound;
}

} // namespace schedscope::plugins
