#include "workspace/scheduling/Requeueing.h"

#include "model/Fields.h"
#include "model/Node.h"
#include "model/Strings.h"

namespace schedscope {
namespace {

bool any(std::string_view /*plugin*/) {
    return true;
}

/// Extenders and plugins that are not listed here may read anything.
bool readsOnlyNodes(std::string_view plugin) {
    return contains(std::array{"NodeUnschedulable", "NodeName", "TaintToleration", "NodeAffinity", "SchedulingGates",
                               "PoolConstraint"},
                    plugin);
}

bool readsPods(std::string_view plugin) {
    return !readsOnlyNodes(plugin);
}

bool countsCompany(std::string_view plugin) {
    return plugin == "InterPodAffinity" || plugin == "PodTopologySpread";
}

bool readsVolumes(std::string_view plugin) {
    return hasPart(plugin, "Volume") || plugin.ends_with("Limits");
}

bool readsDevices(std::string_view plugin) {
    return plugin == "DynamicResources";
}

/// Where it holds room: on its node, or by nomination.
Symbol placeOf(const Pod* pod) {
    return pod == nullptr || pod->finished ? Symbol() : pod->nodeName.empty() ? pod->nominatedNodeName : pod->nodeName;
}

PodQueue::Relevance relevanceOfPod(const Pod* before, const Pod* after) {
    const auto sizeOf = [](const Pod& pod) {
        const Footprint footprint = Footprint::of(totalRequests(pod, {.useStatus = true, .usePodLevel = true}));
        return std::pair(footprint.cpu, footprint.memory);
    };
    if (!placeOf(before).empty() &&
        (placeOf(before) != placeOf(after) || sizeOf(*before) != sizeOf(*after) || before->uid() != after->uid())) {
        return readsPods;
    }
    const bool looksOtherwise = before == nullptr || after == nullptr || before->nodeName != after->nodeName ||
                                before->labels != after->labels || before->terminating != after->terminating;
    return !placeOf(after).empty() && looksOtherwise ? countsCompany : nullptr;
}

} // namespace

PodQueue::Relevance relevanceOf(Kind kind, const Object* before, const Object* after) {
    switch (kind) {
    case Kind::Pod:
        return relevanceOfPod(static_cast<const Pod*>(before), static_cast<const Pod*>(after));
    case Kind::Node:
        if (after == nullptr) {
            return countsCompany;
        }
        return before != nullptr && static_cast<const Node*>(before)->schedulesLike(*static_cast<const Node*>(after))
                   ? nullptr
                   : any;
    case Kind::Namespace:
    case Kind::Service:
        return countsCompany;
    case Kind::DeviceClass:
    case Kind::ResourceSlice:
    case Kind::ResourceClaim:
        return readsDevices;
    case Kind::StorageClass:
    case Kind::CSIDriver:
    case Kind::CSINode:
    case Kind::CSIStorageCapacity:
    case Kind::PersistentVolume:
    case Kind::PersistentVolumeClaim:
    case Kind::VolumeAttachment:
        return readsVolumes;
    default:
        return nullptr;
    }
}

} // namespace schedscope
