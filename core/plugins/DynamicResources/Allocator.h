#pragma once

#include "plugins/DynamicResources/DeviceStock.h"

namespace schedscope::plugins {

struct Pick {
    const ResourceClaim* claim;
    const DeviceRequest* request;
    const DeviceOption* option;
    const ResourceSlice* slice;
    const Device* device;
    /// Others may have the rest of the device.
    bool isShare = false;
};

struct Allocation {
    enum class Result : std::uint8_t { Allocated, Impossible, InvalidPools, TooHard };

    Result result = Result::Impossible;
    std::vector<Pick> picks;
};

/// Finds devices for a pod's claims on one node, in the order in which upstream's search does.
class Allocator {
public:
    explicit Allocator(const Cluster& cluster);

    /// Throws Error where upstream ends the cycle with one, and cel::Unsupported.
    Allocation allocate(std::span<const ResourceClaim* const> claims, NodeIndex node);
    DeviceStock& stock() { return stock_; }
    /// Over all the nodes so far.
    std::size_t backtrackingSteps() const { return backtrackingSteps_; }

private:
    DeviceStock stock_;
    /// For the nodes whose own share of the steps is not enough.
    std::size_t spareSteps_;
    std::size_t backtrackingSteps_ = 0;
};

} // namespace schedscope::plugins
