#include "whatif/PodRemoval.h"

#include "model/Devices.h"
#include "model/Fields.h"
#include "model/Storage.h"
#include "model/Workloads.h"

namespace schedscope {
namespace {

void chargeBudgets(ClusterBuilder& builder, const Pod& pod) {
    std::vector<ObjectPtr> charged;
    for (const Object* object : builder.current().byIndex(Kind::PodDisruptionBudget, pod.ns)) {
        const auto& budget = static_cast<const DisruptionBudget&>(*object);
        if (!pod.terminating && budget.disruptionsAllowed > 0 && budget.selector.matches(pod.labels)) {
            charged.push_back(
                revised(budget, budget.document.with({"status", "disruptionsAllowed"}, budget.disruptionsAllowed - 1)));
        }
    }
    std::ranges::for_each(charged, [&](const ObjectPtr& budget) { builder.put(budget); });
}

void freeDevices(ClusterBuilder& builder, const Pod& pod) {
    builder.remove(Kind::ResourceClaim, pod.ns, pod.extendedResourceClaim());
    for (const DeviceClaimReference& reference : pod.deviceClaims) {
        if (const auto* claim = builder.current().find<ResourceClaim>(pod.ns, reference.claim)) {
            const Document& status = claim->document["status"];
            const Document others = filterList(status["reservedFor"],
                                               [&](const Document& user) { return user["uid"].text() != pod.uid(); });
            builder.put(
                revised(*claim, claim->document.with({"status"},
                                                     others.isNull() ? others : status.with({"reservedFor"}, others))));
        }
    }
}

void detachVolumes(ClusterBuilder& builder, const Pod& pod) {
    const Cluster& cluster = builder.current();
    for (const ClaimedVolume& volume : pod.claimedVolumes) {
        const auto* claim = cluster.find<VolumeClaim>(pod.ns, volume.claim);
        const auto isNeighbour = [&](const Placement& user) {
            return user.pod->nodeName == pod.nodeName && user.pod->name != pod.name;
        };
        if (claim == nullptr ||
            std::ranges::any_of(cluster.placedPods().usersOfClaim(pod.ns, volume.claim), isNeighbour)) {
            continue;
        }
        for (const VolumeAttachment* attachment : cluster.byIndex<VolumeAttachment>(pod.nodeName)) {
            if (attachment->volumeName == claim->volumeName) {
                builder.remove(*attachment);
            }
        }
        if (volume.ephemeral) {
            builder.remove(*claim);
        }
    }
}

} // namespace

void cleanUpAfterPod(ClusterBuilder& builder, const Pod& pod) {
    if (!pod.nodeName.empty() && !pod.finished) {
        chargeBudgets(builder, pod);
        freeDevices(builder, pod);
        detachVolumes(builder, pod);
    }
}

} // namespace schedscope
