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
                           : changed.with({"metadata", "annotations", PersistentVolume::boundByControllerAnnotation},
                                          "yes");
            }};
}

ObjectChange provisioningRequest(const VolumeClaim& claim, const Symbol& node) {
    return {&claim, [=](const Document& current) {
                return current.with({"metadata", "annotations", VolumeClaim::selectedNodeAnnotation}, node);
            }};
}

const Node& nodeToBindTo(const Cluster& cluster, const Pod& pod, const Symbol& nodeName) {
    const std::optional<NodeIndex> node = cluster.nodes().find(nodeName);
    if (!node) {
        throw Error(fmt::format(R"(failed to get node "{0}": node "{0}" not found)", nodeName.view()));
    }
    if (const Pod* current = cluster.find<Pod>(pod.ns, pod.name); current == nullptr || current->uid() != pod.uid()) {
        throw Error(fmt::format(R"(pod does not exist any more: pod "{}" not found)", pod.name.view()));
    }
    return cluster.nodes()[*node];
}

bool isBoundAsReserved(const Cluster& cluster, const VolumeClaim& claim, const Object& reserved, const Node& node) {
    const bool isProvisioned = reserved.kind == Kind::PersistentVolumeClaim;
    const auto* current = cluster.find<VolumeClaim>(claim.ns, claim.name);
    if (current == nullptr || current->uid() != claim.uid()) {
        throw Error(fmt::format(R"(failed to check {}: could not find v1.PersistentVolumeClaim "{}")",
                                isProvisioned ? "provisioning pvc" : "binding", claim.key()));
    }
    if (isProvisioned && current->selectedNode != node.name) {
        throw Error(fmt::format(R"(provisioning failed for PVC "{}")", claim.name.view()));
    }
    const Symbol& name = isProvisioned ? current->volumeName : reserved.name;
    const auto* volume = cluster.find<PersistentVolume>(name);
    if (volume == nullptr && isProvisioned) {
        return false; // A new volume may show later than the claim that names it.
    }
    if (volume == nullptr) {
        throw Error(fmt::format(R"(failed to check binding: could not find v1.PersistentVolume "{}")", name.view()));
    }
    if (!isProvisioned && !volume->claim) {
        throw Error(fmt::format(R"(ClaimRef got reset for pv "{}")", name.view()));
    }
    // An in-tree disk's affinity may be rewritten by its migration to CSI.
    if (!volume->disk && volume->nodeAffinity && !volume->nodeAffinity->matches(node.labels, {})) {
        throw Error(fmt::format(R"(pv "{}" node affinity doesn't match node "{}")", name.view(), node.name.view()));
    }
    return current->isBound;
}

} // namespace schedscope::plugins
