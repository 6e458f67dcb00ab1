#pragma once

#include "plugins/DynamicResources/DeviceCapacity.h"
#include "plugins/DynamicResources/DeviceStock.h"

namespace schedscope {

/// Why one node cannot give a pod its devices.
struct DeviceGap {
    /// The first six are the checks that a device must pass, in their order.
    enum class Reason : std::uint8_t {
        TooFew,
        TooSmall,
        Tainted,
        Taken,
        CapacityUsed,
        CountersUsed,
        BadPool,
        NotTogether,
        Elsewhere,
        NotBound,
        Leftover
    };

    Reason reason = Reason::NotTogether;
    Text detail;
    const ResourceClaim* claim = nullptr;
    /// The first option of the first request that cannot be met by itself.
    const DeviceOption* option = nullptr;
    std::int64_t wanted = 0;
    /// How many devices pass that check and those before it.
    std::int64_t offered = 0;
    /// A device that fails it, and the slice that has it or the pool's trouble.
    const Device* device = nullptr;
    const ResourceSlice* slice = nullptr;
    plugins::DeviceStock::Tainting tainting = {};
    /// The capacity or the counter that is short, on the device that has the most of it.
    plugins::CapacityNeed need = {};
    /// The claims that hold what it lacks.
    std::vector<const ResourceClaim*> holders = {};
    /// The resource that the pod asks for, where the request stands for one.
    Symbol extendedResource = {};
};

namespace plugins {

/// For claims that the search could not serve on the node. Throws as DeviceMatcher does.
DeviceGap findGap(DeviceStock& stock, std::span<const ResourceClaim* const> claims, NodeIndex node);

} // namespace plugins
} // namespace schedscope
