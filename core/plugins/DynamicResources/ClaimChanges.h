#pragma once

#include "framework/Plugin.h"
#include "plugins/DynamicResources/Allocator.h"

namespace schedscope::plugins {

/// Reserves the claim for the pod. With `picks` it also records them as the claim's allocation.
ObjectChange claimReservation(const ResourceClaim& claim, const Attempt& attempt, NodeIndex node,
                              std::span<const Pick> picks, const Document& configuration = {});

/// Takes the claim's devices back, so that it can be allocated for another node. Only `pod` may have reserved it.
ObjectChange claimDeallocation(const ResourceClaim& claim, const Pod& pod);

/// What the classes and the claim tell the driver. It is not held in memory, so it is fetched.
Document driverConfiguration(const Cluster& cluster, const ResourceClaim& claim, std::span<const Pick> picks,
                             ClusterWriter& writer);

} // namespace schedscope::plugins
