#pragma once

#include "plugins/DynamicResources/DeviceMatcher.h"

#include <absl/container/flat_hash_set.h>

namespace schedscope::plugins {

struct Pick {
    std::size_t claim;
    const DeviceRequest* request;
    const DeviceOption* option;
    const ResourceSlice* slice;
    const Device* device;
};

struct Allocation {
    enum class Result : std::uint8_t { Allocated, Impossible, InvalidPools, TooHard };

    Result result = Result::Impossible;
    std::vector<Pick> picks;
};

/// Finds devices for a pod's claims on one node, in the order in which upstream's search does.
/// `allocate` throws Error where upstream ends the cycle with one, and cel::Unsupported.
class Allocator {
public:
    Allocator(const Cluster& cluster, std::vector<const ResourceClaim*> claims);

    std::span<const ResourceClaim* const> claims() const { return claims_; }
    Allocation allocate(NodeIndex node);
    /// For each request that cannot be met by itself, how many devices match and how many are free.
    Text describeShortage(NodeIndex node);
    /// Over all the nodes so far.
    std::size_t backtrackingSteps() const { return backtrackingSteps_; }

private:
    class Search;

    struct Pool {
        std::vector<const ResourceSlice*> slices;
        bool isIncomplete = false;
        const Device* duplicate = nullptr;
    };

    std::vector<Pool> poolsOn(NodeIndex node) const;
    void examine(Pool& pool) const;

    const Cluster& cluster_;
    std::vector<const ResourceClaim*> claims_;
    std::vector<std::pair<const ResourceSlice*, NodeMask>> sharedSlices_;
    absl::flat_hash_set<DeviceId, MemberHash> inUse_;
    DeviceMatcher matcher_;
    /// For the nodes whose own share of the steps is not enough.
    std::size_t spareSteps_;
    std::size_t backtrackingSteps_ = 0;
};

} // namespace schedscope::plugins
