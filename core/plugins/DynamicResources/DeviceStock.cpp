#include "plugins/DynamicResources/DeviceStock.h"

namespace schedscope::plugins {

DeviceStock::Uses DeviceStock::usesIn(const Cluster& cluster) {
    Uses uses;
    const Release& release = cluster.release();
    cluster.forEach(Kind::ResourceClaim, [&](const ObjectPtr& object) {
        const auto& claim = static_cast<const ResourceClaim&>(*object);
        for (const ResourceClaim::Result& result : claim.results) {
            if (!result.adminAccess) {
                DeviceUse& use = uses[result.device];
                const bool isShare = result.isShare && release.deviceSharing;
                (isShare ? use.isShared : use.isExclusive) = true;
                use.consumed.add(isShare ? result.consumed : ResourceList());
                use.claims.push_back(&claim);
            }
        }
    });
    return uses;
}

DeviceStock::DeviceStock(const Cluster& judged)
    : cluster(judged), pools(judged.remembered({}, [&] { return DevicePools(judged); })), matcher_(judged),
      uses_(judged.remembered({}, [&] { return usesIn(judged); })) {
    const Release& release = cluster.release();
    if (release.deviceTaintRules || !release.taintRulesHaveGate) {
        std::ranges::copy_if(
            cluster.all<DeviceTaintRule>(), std::back_inserter(rules_),
            [&](const DeviceTaintRule* rule) { return rule->hasSelector || !release.taintRuleNeedsSelector; });
    }
}

const DeviceUse& DeviceStock::useOf(const DeviceId& device) const {
    static const DeviceUse none;
    const auto found = uses_->find(device);
    return found == uses_->end() ? none : found->second;
}

bool DeviceStock::isSelectable(const ResourceClaim& claim, const DeviceOption& option, const Device& device,
                               NodeIndex node) {
    const Release& release = cluster.release();
    return (!device.hasBindingConditions || (release.deviceBinding && release.deviceStatus)) &&
           matcher_.matches(claim, option, device) && (!device.reach || device.reach->includes(cluster.nodes()[node]));
}

DeviceStock::Tainting DeviceStock::firstUntolerated(const DeviceOption& option, const Device& device) const {
    if (!cluster.release().deviceTaints) {
        return {};
    }
    if (const Taint* own = firstBlockingTaint(device.taints, option.tolerations)) {
        return {own};
    }
    for (const DeviceTaintRule* rule : rules_) {
        if (const auto& taint = rule->taint;
            taint && rule->selects(device.id) && !isTolerated(*taint, option.tolerations)) {
            return {&*taint, rule};
        }
    }
    return {};
}

SymbolPair DeviceStock::counterKeyOf(const DevicePool& pool) const {
    return {cluster.release().countersKnowTheirDriver ? pool.id().first : Symbol(), pool.id().second};
}

const DeviceStock::Counters& DeviceStock::countersLeftIn(const DevicePool& pool) {
    const auto [entry, isNew] = countersLeft_.try_emplace(counterKeyOf(pool));
    Counters& left = entry->second;
    for (const ResourceSlice* slice : isNew ? pool.whole : std::span<const ResourceSlice* const>()) {
        std::ranges::for_each(
            slice->counters, [&](const CounterAmount& each) { left[each.counter] = left[each.counter] + each.amount; });
        for (const Device& device : slice->devices) {
            for (const CounterAmount& each :
                 useOf(device.id).claims.empty() ? std::span<const CounterAmount>() : device.consumes) {
                left[each.counter] = left[each.counter] - each.amount;
            }
        }
    }
    return left;
}

bool DeviceStock::hasPaidCounters(const Device& device) const {
    const DeviceUse& use = useOf(device.id);
    return isShareable(device) && (!use.consumed.empty() || (use.isShared && cluster.release().sharesHoldCounters));
}

} // namespace schedscope::plugins
