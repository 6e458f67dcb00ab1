#pragma once

#include "model/Cluster.h"
#include "model/Devices.h"

/// Extended resources, such as nvidia.com/gpu, that a DeviceClass stands for on the nodes that do not offer them.
namespace schedscope::plugins {

/// With a class's name behind it, this is a resource that the class stands for.
inline constexpr std::string_view classResourcePrefix = "deviceclass.resource.kubernetes.io/";

/// Null if no class does, or if the release knows no such thing.
const DeviceClass* classBacking(const Cluster& cluster, const Symbol& resource);

/// The claim that a scheduler makes for some of a pod's extended resources.
struct ExtendedClaim {
    ExtendedClaim(const Cluster& cluster, const Pod& pod, std::span<const Symbol> resources);

    std::shared_ptr<const ResourceClaim> claim;
    /// The pod's `extendedResourceClaimStatus`, which tells the kubelet what each container gets.
    Document podStatus;

    Symbol resourceOf(const Symbol& request) const;
};

/// One that an earlier attempt left behind. Null if there is none.
const ResourceClaim* leftoverClaimOf(const Cluster& cluster, const Pod& pod);

struct DeviceTotals {
    AmountColumn offered;
    AmountColumn taken;
};

/// Counts the class's devices on the nodes that offer none of the resource.
DeviceTotals withDevices(DeviceTotals totals, const Cluster& cluster, const DeviceClass& backing);

} // namespace schedscope::plugins
