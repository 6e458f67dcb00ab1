#pragma once

#include "framework/ClusterWriter.h"
#include "plugins/DynamicResources/Allocator.h"

namespace schedscope::plugins {

/// Reserves the claim for the pod. With `picks` it also records them as the claim's allocation.
ObjectChange claimReservation(const ResourceClaim& claim, const Pod& pod, std::span<const Pick> picks,
                              const Document& configuration = {});

/// What the classes and the claim tell the driver. It is not held in memory, so it is fetched.
Document driverConfiguration(const ResourceClaim& claim, std::span<const Pick> picks, ClusterWriter& writer);

} // namespace schedscope::plugins
