#include "plugins/DynamicResources/DeviceGap.h"

#include "model/Fields.h"

namespace schedscope::plugins {
namespace {

using Reason = DeviceGap::Reason;

/// Holds a node's devices against one option, as if the pod asked for nothing else.
class OptionCheck {
public:
    OptionCheck(DeviceStock& stock, const ResourceClaim& claim, const DeviceOption& option)
        : stock_(stock), claim_(claim), option_(option) {}

    /// Nothing if enough devices pass.
    std::optional<DeviceGap> run(std::span<const DeviceOffer> offers, NodeIndex node) {
        std::vector<DeviceOffer> left;
        std::ranges::copy_if(offers, std::back_inserter(left), [&](const DeviceOffer& offer) {
            return stock_.isSelectable(claim_, option_, *offer.device, node);
        });
        const std::int64_t matching = std::ssize(left);
        const auto free =
            std::ranges::count_if(left, [&](const DeviceOffer& offer) { return !isTaken(*offer.device); });
        DeviceGap gap{.claim = &claim_, .option = &option_, .wanted = option_.count};
        for (const Reason check : {Reason::TooFew, Reason::TooSmall, Reason::Tainted, Reason::Taken,
                                   Reason::CapacityUsed, Reason::CountersUsed}) {
            gap = {.reason = check, .claim = &claim_, .option = &option_, .wanted = gap.wanted};
            std::erase_if(left, [&](const DeviceOffer& offer) { return fails(offer, gap); });
            gap.offered = std::ssize(left);
            gap.wanted =
                option_.wantsAll && check <= Reason::TooSmall ? std::max<std::int64_t>(gap.offered, 1) : gap.wanted;
            if (gap.offered < gap.wanted) {
                gap.detail =
                    Text::join({Text::tr("%1/%2 asks for %3 of the class %4: %5 match, %6 free", claim_.name,
                                         option_.fullName, option_.wantsAll ? Text::tr("all") : Text(option_.count),
                                         option_.deviceClass, matching, free),
                                describeFailure(gap)},
                               ", ");
                return gap;
            }
        }
        return std::nullopt;
    }

private:
    bool isTaken(const Device& device) const { return !option_.adminAccess && stock_.useOf(device.id).isExclusive; }

    /// Notes in `gap` what is in the way.
    bool fails(const DeviceOffer& offer, DeviceGap& gap) {
        const Device& device = *offer.device;
        const DeviceUse& use = stock_.useOf(device.id);
        std::optional<CapacityNeed> need;
        bool isOut = false;
        if (gap.reason == Reason::TooSmall || gap.reason == Reason::CapacityUsed) {
            need = unmetCapacity(option_, device, gap.reason == Reason::TooSmall ? ResourceList() : use.consumed);
        } else if (gap.reason == Reason::CountersUsed) {
            need = unmetCounter(offer, gap.holders);
        } else if (const auto tainting = stock_.firstUntolerated(option_, device);
                   gap.reason == Reason::Tainted && tainting.taint != nullptr) {
            gap.tainting = gap.device == nullptr ? tainting : gap.tainting;
            isOut = true;
        } else {
            isOut = gap.reason == Reason::Taken && isTaken(device);
        }
        if (!isOut && !need) {
            return false;
        }
        if (gap.device == nullptr || (need && need->offered > gap.need.offered)) {
            gap.device = &device;
            gap.slice = offer.slice;
            gap.need = need.value_or(CapacityNeed());
        }
        if (gap.reason >= Reason::Taken) {
            std::ranges::copy(use.claims, std::back_inserter(gap.holders));
        }
        return true;
    }

    std::optional<CapacityNeed> unmetCounter(const DeviceOffer& offer, std::vector<const ResourceClaim*>& holders) {
        if (offer.device->consumes.empty() || stock_.hasPaidCounters(*offer.device)) {
            return std::nullopt;
        }
        for (const auto& [counter, left] : stock_.countersLeftIn(*offer.pool)) {
            const auto own = std::ranges::find(offer.device->consumes, counter, &CounterAmount::counter);
            const Quantity asked = own == offer.device->consumes.end() ? Quantity() : own->amount;
            if (asked > left) {
                addHoldersOf(counter, *offer.pool, holders);
                return CapacityNeed{Symbol(counter.first.str() + '/' + counter.second.str()), asked,
                                    std::max(left, Quantity())};
            }
        }
        return std::nullopt;
    }

    void addHoldersOf(const SymbolPair& counter, const DevicePool& pool,
                      std::vector<const ResourceClaim*>& holders) const {
        for (const ResourceSlice* slice : pool.whole) {
            for (const Device& device : slice->devices) {
                if (std::ranges::count(device.consumes, counter, &CounterAmount::counter) > 0) {
                    std::ranges::copy(stock_.useOf(device.id).claims, std::back_inserter(holders));
                }
            }
        }
    }

    static Text describeFailure(const DeviceGap& gap) {
        if (gap.tainting.taint != nullptr) {
            return Text::tr("but %1 has the taint %2", gap.device->id.name, gap.tainting.taint->str());
        }
        return gap.need.name.empty() ? Text()
                                     : Text::tr("but %1 needs %2 %3 and can get %4", gap.device->id.name,
                                                gap.need.asked.str(), gap.need.name, gap.need.offered.str());
    }

    DeviceStock& stock_;
    const ResourceClaim& claim_;
    const DeviceOption& option_;
};

/// A pool that is passed over is to blame if it has a device that the option would take.
void blamePool(DeviceGap& gap, DeviceStock& stock, std::span<const DevicePool> pools, NodeIndex node) {
    const auto isWanted = [&](const Device& device) {
        return stock.isSelectable(*gap.claim, *gap.option, device, node);
    };
    for (const DevicePool& pool : pools) {
        for (const ResourceSlice* slice : pool.slices) {
            if ((pool.isIncomplete || !pool.fault.empty()) && std::ranges::any_of(slice->devices, isWanted)) {
                gap.reason = Reason::BadPool;
                gap.slice = slice;
                gap.detail = pool.isIncomplete ? Text::tr("the pool %1 has %2 of its %3 slices", pool.name(),
                                                          pool.whole.size(), slice->slicesInPool)
                                               : Text::tr("the pool %1 is invalid: %2", pool.name(), pool.fault);
                return;
            }
        }
    }
}

} // namespace

DeviceGap findGap(DeviceStock& stock, std::span<const ResourceClaim* const> claims, NodeIndex node) {
    const Release& release = stock.cluster.release();
    const std::vector<DevicePool>& pools = stock.pools->poolsOn(node);
    const std::vector<DeviceOffer> offers = offersOf(pools, release);
    std::vector<DeviceGap> gaps;
    bool hasLaterAll = false;
    for (const ResourceClaim* claim : claims) {
        for (const DeviceRequest& request : claim->requests) {
            std::vector<DeviceGap> unmet;
            for (const DeviceOption& option : request.options) {
                if (auto gap = OptionCheck(stock, *claim, option).run(offers, node)) {
                    unmet.push_back(std::move(*gap));
                } else if (option.wantsAll && &option != &request.options.front()) {
                    hasLaterAll = !release.allKeepsItsAlternative;
                }
            }
            if (unmet.size() == request.options.size()) {
                std::ranges::move(unmet, std::back_inserter(gaps));
            }
        }
    }
    if (gaps.empty()) {
        return {
            .detail =
                hasLaterAll
                    ? Text::tr("free devices match, but kube-scheduler gives a later `All` alternative one device, "
                               "and wants the rest from the first alternative")
                    : Text::tr("each request has free devices, but not all at once within the claim's constraints")};
    }
    DeviceGap first = gaps.front();
    first.detail = Text::join(textsOf(gaps, &DeviceGap::detail), "; ");
    if (release.allocatorSkipsBadPools) {
        blamePool(first, stock, pools, node);
    }
    std::ranges::sort(first.holders, precedes);
    first.holders.erase(std::unique(first.holders.begin(), first.holders.end()), first.holders.end());
    return first;
}

} // namespace schedscope::plugins
