#include "plugins/DynamicResources/DevicePools.h"

#include "model/Fields.h"

#include <absl/container/flat_hash_set.h>

namespace schedscope::plugins {
namespace {

NodeMask nodesIn(const NodeReach& reach, const NodeTable& nodes) {
    NodeMask mask = reach.selector ? nodes.matching(*reach.selector) : NodeMask(nodes.size(), reach.allNodes ? 1 : 0);
    if (const auto named = nodes.find(reach.nodeName)) {
        mask[*named] = 1;
    }
    return mask;
}

NodeMask nodesReachedBy(const ResourceSlice& slice, const NodeTable& nodes) {
    NodeMask mask = nodesIn(slice.reach, nodes);
    for (const Device& device : slice.leavesNodesToDevices ? slice.devices : std::span<const Device>()) {
        mask.fill([own = nodesIn(*device.reach, nodes), sofar = mask.values()](NodeIndex node) {
            return sofar[positionOf(node)] | own[node];
        });
    }
    return mask;
}

std::string findDuplicateDevice(const DevicePool& pool) {
    absl::flat_hash_set<Symbol, MemberHash> seen;
    for (const ResourceSlice* slice : pool.slices) {
        for (const Device& device : slice->devices) {
            if (!seen.insert(device.id.name).second) {
                return "duplicate device name " + device.id.name.str();
            }
        }
    }
    return {};
}

std::string findCounterFault(const DevicePool& pool) {
    std::map<Symbol, const ResourceSlice*> sets;
    std::set<SymbolPair> counters;
    for (const ResourceSlice* slice : pool.whole) {
        for (const CounterAmount& each : slice->counters) {
            if (sets.try_emplace(each.counter.first, slice).first->second != slice) {
                return "duplicate counter set name " + each.counter.first.str();
            }
            counters.insert(each.counter);
        }
    }
    for (const ResourceSlice* slice : pool.whole) {
        for (const Device& device : slice->devices) {
            const auto unknown = std::ranges::find_if(
                device.consumes, [&](const CounterAmount& each) { return !counters.contains(each.counter); });
            if (unknown != device.consumes.end()) {
                const auto& [set, name] = unknown->counter;
                return sets.contains(set) ? "counter " + name.str() + " not found in counter set " + set.str()
                                          : "counter set " + set.str() + " not found";
            }
        }
    }
    return {};
}

bool waitsForBinding(const DevicePool& pool) {
    return std::ranges::any_of(pool.slices, [](const ResourceSlice* slice) {
        return std::ranges::any_of(slice->devices, &Device::hasBindingConditions);
    });
}

} // namespace

DevicePools::DevicePools(const Cluster& cluster) : cluster_(cluster), seen_(cluster.nodes().size()) {
    std::vector<const ResourceSlice*> withCounters;
    cluster.forEach(Kind::ResourceSlice, [&](const ObjectPtr& object) {
        const auto& slice = static_cast<const ResourceSlice&>(*object);
        byPool_[slice.pool].push_back(&slice);
        if (slice.reach.nodeName.empty()) {
            sharedSlices_.emplace_back(&slice, nodesReachedBy(slice, cluster.nodes()));
        }
        if (!slice.counters.empty() && cluster.release().countersReachEveryNode) {
            withCounters.push_back(&slice);
        }
    });
    troubled_ = gather(std::move(withCounters));
    std::erase_if(troubled_, [](const DevicePool& pool) { return !pool.isIncomplete && pool.fault.empty(); });
}

std::vector<const ResourceSlice*> DevicePools::slicesOn(NodeIndex node) const {
    std::vector<const ResourceSlice*> slices = cluster_.byIndex<ResourceSlice>(cluster_.nodes()[node].name);
    for (const auto& [slice, reaches] : sharedSlices_) {
        if (reaches[node] != 0) {
            slices.push_back(slice);
        }
    }
    return slices;
}

const std::vector<DevicePool>& DevicePools::poolsOn(NodeIndex node) const {
    Seen& seen = seen_[positionOf(node)];
    std::call_once(seen.isKnown, [&] { seen.pools = findPoolsOn(node); });
    return seen.pools;
}

std::vector<DevicePool> DevicePools::findPoolsOn(NodeIndex node) const {
    std::vector<DevicePool> pools = gather(slicesOn(node));
    for (const DevicePool& pool : troubled_) {
        if (const auto place = std::ranges::lower_bound(pools, pool.id(), {}, &DevicePool::id);
            place == pools.end() || place->id() != pool.id()) {
            pools.insert(place, pool);
        }
    }
    std::ranges::stable_partition(pools, std::not_fn(waitsForBinding));
    return pools;
}

std::vector<DevicePool> DevicePools::gather(std::vector<const ResourceSlice*> slices) const {
    const Release& release = cluster_.release();
    if (!release.devicePartitions) {
        std::erase_if(slices,
                      [](const ResourceSlice* each) { return each->leavesNodesToDevices || !each->counters.empty(); });
    }
    std::ranges::sort(slices, {}, [](const ResourceSlice* each) {
        return std::tuple<const SymbolPair&, std::int64_t, const Symbol&>(each->pool, -each->generation, each->name);
    });
    std::vector<DevicePool> newest;
    for (const ResourceSlice* slice : slices) {
        if (newest.empty() || newest.back().id() != slice->pool) {
            newest.push_back({{slice}});
        } else if (newest.back().slices.front()->generation == slice->generation) {
            newest.back().slices.push_back(slice);
        }
    }
    std::vector<DevicePool> pools;
    for (DevicePool& pool : newest) {
        if (!complete(pool)) {
            continue;
        }
        if (!pool.isIncomplete || !release.allocatorSkipsBadPools) {
            pool.fault = findDuplicateDevice(pool);
        }
        if (pool.fault.empty() && !pool.isIncomplete && release.allocatorSkipsBadPools && release.devicePartitions) {
            pool.fault = findCounterFault(pool);
        }
        pools.push_back(std::move(pool));
    }
    return pools;
}

bool DevicePools::complete(DevicePool& pool) const {
    const ResourceSlice& first = *pool.slices.front();
    pool.whole = pool.slices;
    if (std::ssize(pool.slices) != first.slicesInPool && cluster_.release().allocatorSkipsBadPools) {
        // The rest of the pool may serve other nodes.
        pool.whole = byPool_.at(first.pool);
        if (std::ranges::any_of(pool.whole,
                                [&](const ResourceSlice* each) { return each->generation > first.generation; })) {
            return false;
        }
        std::erase_if(pool.whole, [&](const ResourceSlice* each) { return each->generation < first.generation; });
        std::ranges::sort(pool.whole, precedes);
    }
    pool.isIncomplete = std::ssize(pool.whole) != first.slicesInPool;
    return true;
}

std::vector<DeviceOffer> offersOf(std::span<const DevicePool> pools, const Release& release) {
    std::vector<DeviceOffer> offers;
    for (const DevicePool& pool : pools) {
        if (release.allocatorSkipsBadPools && (pool.isIncomplete || !pool.fault.empty())) {
            continue;
        }
        for (const ResourceSlice* slice : pool.slices) {
            for (const Device& device : slice->devices) {
                offers.push_back({&pool, slice, &device});
            }
        }
    }
    return offers;
}

} // namespace schedscope::plugins
