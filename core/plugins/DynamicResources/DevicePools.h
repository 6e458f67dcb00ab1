#pragma once

#include "model/Cluster.h"
#include "model/Devices.h"

#include <map>
#include <mutex>

namespace schedscope::plugins {

/// The newest generation of one driver's pool, as one node sees it.
struct DevicePool {
    const SymbolPair& id() const { return slices.front()->pool; }
    std::string name() const { return id().first.str() + '/' + id().second.str(); }

    /// Those that reach the node, by name.
    std::vector<const ResourceSlice*> slices;
    /// With those for other nodes, which draw on the same counters.
    std::vector<const ResourceSlice*> whole = {};
    bool isIncomplete = false;
    /// Why it is invalid, in upstream's words.
    std::string fault = {};
};

struct DeviceOffer {
    const DevicePool* pool;
    const ResourceSlice* slice;
    const Device* device;
};

/// Which pools each node sees.
class DevicePools {
public:
    explicit DevicePools(const Cluster& cluster);

    /// Of any generation, in no particular order.
    std::vector<const ResourceSlice*> slicesOn(NodeIndex node) const;
    /// In the order in which upstream tries them.
    const std::vector<DevicePool>& poolsOn(NodeIndex node) const;

private:
    struct Seen {
        std::once_flag isKnown;
        std::vector<DevicePool> pools;
    };

    std::vector<DevicePool> findPoolsOn(NodeIndex node) const;
    /// Leaves out the pools that a newer generation has replaced elsewhere.
    std::vector<DevicePool> gather(std::vector<const ResourceSlice*> slices) const;
    /// False if it is such a pool.
    bool complete(DevicePool& pool) const;

    const Cluster& cluster_;
    std::map<SymbolPair, std::vector<const ResourceSlice*>> byPool_;
    std::vector<std::pair<const ResourceSlice*, NodeMask>> sharedSlices_;
    /// Incomplete or invalid pools that every node sees, through their counters.
    std::vector<DevicePool> troubled_;
    /// By node, and filled when it is first asked for.
    mutable std::vector<Seen> seen_;
};

/// The devices of the pools that upstream looks into, in their order.
std::vector<DeviceOffer> offersOf(std::span<const DevicePool> pools, const Release& release);

} // namespace schedscope::plugins
