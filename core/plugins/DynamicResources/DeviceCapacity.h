#pragma once

#include "model/Devices.h"

namespace schedscope::plugins {

/// One of a device's capacities, and what a request would take of it.
struct CapacityNeed {
    Symbol name;
    Quantity asked;
    /// Zero where the device lacks the capacity. Where its policy is broken, the most that it allows.
    Quantity offered;
};

/// What the request takes of each capacity, rounded up by the device's policy. One that it does not name is taken by
/// its default, or else whole.
ResourceList consumptionOf(const DeviceOption& option, const Device& device);

/// The first capacity of which the device cannot give the request its share beside `used`.
std::optional<CapacityNeed> unmetCapacity(const DeviceOption& option, const Device& device, const ResourceList& used);

} // namespace schedscope::plugins
