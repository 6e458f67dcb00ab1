#include "plugins/DynamicResources/Allocator.h"

#include "plugins/DynamicResources/DeviceCapacity.h"
#include "plugins/DynamicResources/Picks.h"

#include <fmt/format.h>

namespace schedscope::plugins {
namespace {

constexpr std::int64_t mostDevicesPerClaim = 32;
/// Steps of backtracking stand in for upstream's ten seconds on each node, so that the answer does not depend on the
/// machine. A cycle shares some equally, so that hard nodes cannot starve the rest, and has as many to spare.
constexpr std::size_t mostStepsOnNode = 1'000'000;
constexpr std::size_t sharedSteps = 2'000'000;

struct OutOfSteps : std::exception {};
struct GivenUp : std::exception {};

/// A depth-first search through claims, requests, their options and devices.
class DeviceSearch {
public:
    DeviceSearch(DeviceStock& stock, std::span<const ResourceClaim* const> claims, NodeIndex node)
        : stock_(stock), release_(stock.cluster.release()), claims_(claims), node_(node),
          pools_(stock.pools->poolsOn(node)), offers_(offersOf(pools_, release_)), picks_(stock) {}

    /// The steps beyond those of a search that never goes back, which reads the offers once for each device.
    std::size_t backtrackingSteps() const { return steps_ - std::min(steps_, straightSteps()); }

    Allocation run(std::size_t mostBacktracking) {
        mostSteps_ = straightSteps() + mostBacktracking;
        try {
            std::ranges::for_each(claims_, [this](const ResourceClaim* claim) { check(*claim); });
            if (serveFrom(0, 0)) {
                return {Allocation::Result::Allocated, picks_.all()};
            }
        } catch (const OutOfSteps&) {
            return {Allocation::Result::TooHard, {}};
        } catch (const GivenUp&) {
            return {};
        }
        const bool blamesPools =
            release_.allocatorSkipsBadPools &&
            std::ranges::any_of(pools_, [](const DevicePool& pool) { return !pool.fault.empty(); });
        return {blamesPools ? Allocation::Result::InvalidPools : Allocation::Result::Impossible, {}};
    }

private:
    /// A request being served with one of its options.
    struct Task {
        std::size_t claim;
        std::size_t request;
        const DeviceOption& option;
    };

    std::size_t straightSteps() const { return offers_.size() * mostDevicesPerClaim * claims_.size(); }

    void checkGates(const ResourceClaim& claim, const DeviceRequest& request, const DeviceOption& option) const {
        if (!release_.deviceSharing && option.fields.has("capacity")) {
            throw Error(
                fmt::format("claim {}, {} {}: has capacity requests, but the DRAConsumableCapacity feature is disabled",
                            claim.key(), request.isPrioritized ? "subrequest" : "request", option.name.view()));
        }
        if (!release_.deviceAdminAccess && option.fields.has("adminAccess")) {
            throw Error(fmt::format("claim {}, request {}: admin access is requested, but the feature is disabled",
                                    claim.key(), option.name.view()));
        }
    }

    std::vector<const DeviceOffer*> listAll(const ResourceClaim& claim, const DeviceOption& option) {
        for (const DevicePool& pool : pools_) {
            if (pool.isIncomplete || !pool.fault.empty()) {
                throw Error(fmt::format(
                    "claim {}, request {}: asks for all devices, but resource pool {} is currently {}", claim.key(),
                    option.name.view(), pool.name(), pool.isIncomplete ? "being updated" : "invalid"));
            }
        }
        std::vector<const DeviceOffer*> all;
        for (const DeviceOffer& offer : offers_) {
            const Device& device = *offer.device;
            if (stock_.isSelectable(claim, option, device, node_) &&
                !unmetCapacity(option, device,
                               release_.allIgnoresUsedCapacity ? ResourceList() : stock_.useOf(device.id).consumed)) {
                all.push_back(&offer);
            }
        }
        return all;
    }

    std::int64_t devicesNeeded(const DeviceOption& option) const {
        return option.wantsAll ? std::ssize(listed_.at(&option)) : option.count;
    }

    void check(const ResourceClaim& claim) {
        std::int64_t total = 0;
        for (const DeviceRequest& request : claim.requests) {
            std::int64_t least = std::numeric_limits<std::int64_t>::max();
            for (const DeviceOption& option : request.options) {
                checkGates(claim, request, option);
                if (option.wantsAll) {
                    listed_[&option] = listAll(claim, option);
                }
                least = std::min(least, devicesNeeded(option));
            }
            if (release_.deviceLimitNamesRequest && total + least > mostDevicesPerClaim) {
                throw Error(fmt::format("claim {}, request {}: adding {} devices exceeds the claim limit of {}, with "
                                        "{} already accounted for",
                                        claim.key(), request.name.view(), least, mostDevicesPerClaim, total));
            }
            total += least;
        }
        if (total > mostDevicesPerClaim) {
            throw Error(fmt::format("claim {}: number of requested devices {} exceeds the claim limit of {}",
                                    claim.key(), total, mostDevicesPerClaim));
        }
    }

    bool serveFrom(std::size_t claim, std::size_t request) {
        if (claim == claims_.size()) {
            return true;
        }
        if (request == claims_[claim]->requests.size()) {
            return serveFrom(claim + 1, 0);
        }
        return std::ranges::any_of(claims_[claim]->requests[request].options, [&](const DeviceOption& option) {
            return serve({claim, request, option}, 0);
        });
    }

    /// The request already has `taken` devices.
    bool serve(const Task& task, std::int64_t taken) {
        const std::int64_t needed = devicesNeeded(task.option);
        const std::int64_t left = needed - taken;
        if ((needed == 0 && release_.allNeedsOneDevice) ||
            std::ranges::count(picks_.all(), claims_[task.claim], &Pick::claim) + left > mostDevicesPerClaim) {
            return false;
        }
        if (!task.option.wantsAll) {
            return takeSome(task, 0, left);
        }
        const std::size_t before = picks_.all().size();
        if (takeAll(task, taken)) {
            return true;
        }
        if (!release_.allMayBacktrack) {
            throw GivenUp();
        }
        if (release_.allReturnsItsDevices) {
            picks_.keepFirst(before);
        } else {
            picks_.abandonFrom(before);
        }
        return false;
    }

    bool takeAll(const Task& task, std::int64_t taken) {
        const DeviceOption& first = claims_[task.claim]->requests[task.request].options.front();
        for (const DeviceOffer* offer : std::span(listed_.at(&task.option)).subspan(taken)) {
            const Pick pick = pickOf(task, *offer);
            const Picks::Answer answer =
                picks_.isFree(pick) ? picks_.add(pick, *offer->pool) : Picks::Answer::Unavailable;
            if (answer == Picks::Answer::BreaksConstraint) {
                throw Error(fmt::format(
                    "claim {}, request {}: cannot add device {} because a claim constraint would not be satisfied",
                    pick.claim->key(), task.option.name.view(), pick.device->id.str()));
            }
            if (answer == Picks::Answer::Unavailable) {
                return false;
            }
            // After one device, upstream forgot which alternative it was serving and went on with the first.
            if (&task.option != &first && !release_.allKeepsItsAlternative) {
                return serve({task.claim, task.request, first}, 1);
            }
        }
        return serveFrom(task.claim, task.request + 1);
    }

    /// Older releases also try every order of the same devices, which finds nothing more.
    bool takeSome(const Task& task, std::size_t from, std::int64_t needed) {
        if (needed == 0) {
            return serveFrom(task.claim, task.request + 1);
        }
        const std::size_t before = picks_.all().size();
        for (std::size_t index = from; index < offers_.size(); ++index) {
            if (steps_ == mostSteps_) {
                throw OutOfSteps();
            }
            ++steps_;
            const DevicePool& pool = *offers_[index].pool;
            if (!pool.fault.empty()) {
                throw Error(fmt::format("pool {} is invalid: {}", pool.id().second.view(), pool.fault));
            }
            const Pick pick = pickOf(task, offers_[index]);
            if (picks_.isFree(pick) && stock_.isSelectable(*pick.claim, task.option, *pick.device, node_) &&
                picks_.hasCapacityFor(pick) && picks_.add(pick, pool) == Picks::Answer::Added) {
                const bool mayRepeat = task.option.adminAccess && !release_.adminTakesDeviceOnce;
                if (takeSome(task, mayRepeat ? index : index + 1, needed - 1)) {
                    return true;
                }
                picks_.keepFirst(before);
            }
        }
        return false;
    }

    Pick pickOf(const Task& task, const DeviceOffer& offer) const {
        const ResourceClaim* claim = claims_[task.claim];
        return {claim,        &claim->requests[task.request],   &task.option, offer.slice,
                offer.device, stock_.isShareable(*offer.device)};
    }

    DeviceStock& stock_;
    const Release& release_;
    std::span<const ResourceClaim* const> claims_;
    NodeIndex node_;
    std::span<const DevicePool> pools_;
    std::vector<DeviceOffer> offers_;
    /// For each option that wants all.
    std::map<const DeviceOption*, std::vector<const DeviceOffer*>> listed_;
    Picks picks_;
    std::size_t steps_ = 0;
    std::size_t mostSteps_ = 0;
};

} // namespace

Allocator::Allocator(const Cluster& cluster) : stock_(cluster), spareSteps_(sharedSteps) {}

Allocation Allocator::allocate(std::span<const ResourceClaim* const> claims, NodeIndex node) {
    const std::size_t share = sharedSteps / stock_.cluster.nodes().size();
    DeviceSearch search(stock_, claims, node);
    Allocation allocation = search.run(std::min(share + spareSteps_, mostStepsOnNode));
    const std::size_t spent = search.backtrackingSteps();
    spareSteps_ -= spent - std::min(spent, share);
    backtrackingSteps_ += spent;
    return allocation;
}

} // namespace schedscope::plugins
