#pragma once

#include "framework/ClusterWriter.h"
#include "plugins/DynamicResources/Allocator.h"

namespace schedscope::plugins {

/// Reserves the claim for the pod. With `picks` it also records them as the claim's allocation.
ObjectChange claimReservation(const ResourceClaim& claim, const Pod& pod, std::span<const Pick> picks);

} // namespace schedscope::plugins
