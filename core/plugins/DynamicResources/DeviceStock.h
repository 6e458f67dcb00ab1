#pragma once

#include "plugins/DynamicResources/DeviceMatcher.h"
#include "plugins/DynamicResources/DevicePools.h"

namespace schedscope::plugins {

/// What the claims that are allocated already hold of one device.
struct DeviceUse {
    bool isExclusive = false;
    bool isShared = false;
    /// By its shares.
    ResourceList consumed;
    std::vector<const ResourceClaim*> claims;
};

/// The devices of a cluster before a pod's claims get any: who offers them, who holds them, and what taints them.
class DeviceStock {
public:
    /// By set and name.
    using Counters = std::map<SymbolPair, Quantity>;
    struct Tainting {
        const Taint* taint = nullptr;
        /// Null if the driver set it.
        const DeviceTaintRule* rule = nullptr;
    };

    explicit DeviceStock(const Cluster& judged);

    const Cluster& cluster;
    const std::shared_ptr<const DevicePools> pools;

    const DeviceUse& useOf(const DeviceId& device) const;
    /// Whether the option's class and selectors choose the device for this node. Throws as DeviceMatcher does.
    bool isSelectable(const ResourceClaim& claim, const DeviceOption& option, const Device& device, NodeIndex node);
    Tainting firstUntolerated(const DeviceOption& option, const Device& device) const;
    /// The name under which a pool's counters are kept. Before 1.37 two drivers' pools of one name have the same.
    SymbolPair counterKeyOf(const DevicePool& pool) const;
    const Counters& countersLeftIn(const DevicePool& pool);
    /// Whether a share of the device is allocated, which has paid for its counters.
    bool hasPaidCounters(const Device& device) const;
    bool isShareable(const Device& device) const { return device.allowsSharing && cluster.release().deviceSharing; }

private:
    using Uses = absl::flat_hash_map<DeviceId, DeviceUse, MemberHash>;
    static Uses usesIn(const Cluster& cluster);

    DeviceMatcher matcher_;
    std::shared_ptr<const Uses> uses_;
    std::vector<const DeviceTaintRule*> rules_;
    std::map<SymbolPair, Counters> countersLeft_;
};

} // namespace schedscope::plugins
