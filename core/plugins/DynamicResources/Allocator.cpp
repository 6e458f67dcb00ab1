#include "plugins/DynamicResources/Allocator.h"

#include "model/Fields.h"

#include <fmt/format.h>

namespace schedscope::plugins {
namespace {

constexpr std::int64_t mostDevicesPerClaim = 32;
/// Steps of backtracking stand in for upstream's ten seconds on each node, so that the answer does not depend on the
/// machine. A cycle shares some equally, so that hard nodes cannot starve the rest, and has as many to spare.
constexpr std::size_t mostStepsOnNode = 1'000'000;
constexpr std::size_t sharedSteps = 2'000'000;

struct OutOfSteps : std::exception {};

bool appliesTo(const DeviceConstraint& constraint, const Pick& pick) {
    return constraint.requests.empty() || contains(constraint.requests, pick.request->name) ||
           contains(constraint.requests, pick.option->fullName);
}

} // namespace

/// A depth-first search through claims, requests, their options and devices.
class Allocator::Search {
public:
    Search(Allocator& owner, std::vector<Pool> pools) : owner_(owner), pools_(std::move(pools)) {
        for (const Pool& pool : pools_) {
            for (const ResourceSlice* slice : pool.slices) {
                for (const Device& device : slice->devices) {
                    offers_.push_back({&pool, slice, &device});
                }
            }
        }
    }

    /// The steps beyond those of a search that never goes back, which reads the offers once for each device.
    std::size_t backtrackingSteps() const { return steps_ - std::min(steps_, straightSteps()); }

    Allocation run(std::size_t mostBacktracking) {
        mostSteps_ = straightSteps() + mostBacktracking;
        try {
            std::ranges::for_each(owner_.claims_, [this](const ResourceClaim* claim) { checkSize(*claim); });
            if (serveFrom(0, 0)) {
                return {Allocation::Result::Allocated, std::move(picks_)};
            }
        } catch (const OutOfSteps&) {
            return {Allocation::Result::TooHard, {}};
        }
        const bool blamesPools =
            skipsBadPools() && std::ranges::any_of(pools_, [](const Pool& pool) { return pool.duplicate != nullptr; });
        return {blamesPools ? Allocation::Result::InvalidPools : Allocation::Result::Impossible, {}};
    }

    /// How many devices match, and how many of those are free.
    std::pair<std::int64_t, std::int64_t> supply(const ResourceClaim& claim, const DeviceOption& option) {
        const std::vector<const Offer*> offers = matching(claim, option);
        return {std::ssize(offers), std::ranges::count_if(offers, [&](const Offer* offer) {
                    return option.adminAccess || !owner_.inUse_.contains(offer->device->id);
                })};
    }

private:
    struct Offer {
        const Pool* pool;
        const ResourceSlice* slice;
        const Device* device;
    };

    /// A request being served with one of its options.
    struct Task {
        std::size_t claim;
        std::size_t request;
        const DeviceOption& option;
    };

    std::size_t straightSteps() const { return offers_.size() * mostDevicesPerClaim * owner_.claims_.size(); }
    bool skipsBadPools() const { return owner_.cluster_.release().allocatorSkipsBadPools; }
    const ResourceClaim& claimAt(std::size_t index) const { return *owner_.claims_[index]; }

    std::vector<const Offer*> matching(const ResourceClaim& claim, const DeviceOption& option) {
        std::vector<const Offer*> result;
        for (const Offer& offer : offers_) {
            if (owner_.matcher_.matches(claim, option, *offer.device)) {
                result.push_back(&offer);
            }
        }
        return result;
    }

    std::int64_t devicesNeeded(const ResourceClaim& claim, const DeviceOption& option) {
        if (!option.wantsAll) {
            return option.count;
        }
        for (const Pool& pool : pools_) {
            if (pool.isIncomplete || pool.duplicate != nullptr) {
                const auto& [driver, name] = pool.slices.front()->pool;
                throw Error(fmt::format(
                    "claim {}, request {}: asks for all devices, but resource pool {}/{} is currently {}", claim.key(),
                    option.name.view(), driver.view(), name.view(), pool.isIncomplete ? "being updated" : "invalid"));
            }
        }
        return std::ssize(matching(claim, option));
    }

    void checkSize(const ResourceClaim& claim) {
        std::int64_t total = 0;
        for (const DeviceRequest& request : claim.requests) {
            std::int64_t least = std::numeric_limits<std::int64_t>::max();
            for (const DeviceOption& option : request.options) {
                least = std::min(least, devicesNeeded(claim, option));
            }
            total += least;
        }
        if (total > mostDevicesPerClaim) {
            throw Error(fmt::format("claim {}: number of requested devices {} exceeds the claim limit of {}",
                                    claim.key(), total, mostDevicesPerClaim));
        }
    }

    bool serveFrom(std::size_t claim, std::size_t request) {
        if (claim == owner_.claims_.size()) {
            return true;
        }
        if (request == claimAt(claim).requests.size()) {
            return serveFrom(claim + 1, 0);
        }
        const std::size_t before = picks_.size();
        for (const DeviceOption& option : claimAt(claim).requests[request].options) {
            if (serve({claim, request, option}, 0)) {
                return true;
            }
            picks_.resize(before);
        }
        return false;
    }

    /// The request already has `taken` devices.
    bool serve(const Task& task, std::int64_t taken) {
        const std::int64_t needed = devicesNeeded(claimAt(task.claim), task.option);
        const std::int64_t left = needed - taken;
        if (needed == 0 || std::ranges::count(picks_, task.claim, &Pick::claim) + left > mostDevicesPerClaim) {
            return false;
        }
        return task.option.wantsAll ? takeAll(task, taken) : takeSome(task, 0, left);
    }

    bool takeAll(const Task& task, std::int64_t taken) {
        const DeviceOption& first = claimAt(task.claim).requests[task.request].options.front();
        const std::vector<const Offer*> offers = matching(claimAt(task.claim), task.option);
        for (const Offer* offer : std::span(offers).subspan(taken)) {
            const Pick pick = pickOf(task, *offer);
            if (!isFree(pick) || offer->device->consumesCounters) {
                return false;
            }
            if (!keepsConstraints(pick)) {
                throw Error(fmt::format(
                    "claim {}, request {}: cannot add device {} because a claim constraint would not be satisfied",
                    claimAt(task.claim).key(), task.option.name.view(), pick.device->id.str()));
            }
            picks_.push_back(pick);
            // After one device, upstream forgets which alternative it was serving and goes on with the first.
            if (&task.option != &first) {
                return serve({task.claim, task.request, first}, 1);
            }
        }
        return serveFrom(task.claim, task.request + 1);
    }

    /// Upstream also tries every order of the same devices, which finds nothing more.
    bool takeSome(const Task& task, std::size_t from, std::int64_t needed) {
        if (needed == 0) {
            return serveFrom(task.claim, task.request + 1);
        }
        for (std::size_t index = from; index < offers_.size(); ++index) {
            if (steps_ == mostSteps_) {
                throw OutOfSteps();
            }
            ++steps_;
            const Pick pick = pickOf(task, offers_[index]);
            if (isUsable(*offers_[index].pool) && isFree(pick) &&
                owner_.matcher_.matches(claimAt(task.claim), task.option, *pick.device) &&
                !pick.device->consumesCounters && keepsConstraints(pick)) {
                picks_.push_back(pick);
                if (takeSome(task, index + 1, needed - 1)) {
                    return true;
                }
                picks_.pop_back();
            }
        }
        return false;
    }

    Pick pickOf(const Task& task, const Offer& offer) const {
        return {task.claim, &claimAt(task.claim).requests[task.request], &task.option, offer.slice, offer.device};
    }

    bool isUsable(const Pool& pool) const {
        if (skipsBadPools()) {
            return !pool.isIncomplete && pool.duplicate == nullptr;
        }
        if (pool.duplicate != nullptr) {
            throw Error(fmt::format("pool {} is invalid: duplicate device name {}", pool.duplicate->id.pool.view(),
                                    pool.duplicate->id.name.view()));
        }
        return true;
    }

    /// Admin access shares a device with everything but the rest of its own claim.
    bool isFree(const Pick& pick) const {
        const bool isAdmin = pick.option->adminAccess;
        return (isAdmin || !owner_.inUse_.contains(pick.device->id)) &&
               std::ranges::none_of(picks_, [&](const Pick& other) {
                   return other.device == pick.device && (!isAdmin || other.claim == pick.claim);
               });
    }

    bool keepsConstraints(const Pick& pick) const {
        return std::ranges::all_of(claimAt(pick.claim).constraints, [&](const DeviceConstraint& constraint) {
            const std::string_view name = constraint.matchAttribute.view();
            const Document& value = pick.device->attribute(name);
            const auto agrees = [&](const Pick& other) {
                return other.claim != pick.claim || !appliesTo(constraint, other) ||
                       other.device->attribute(name) == value;
            };
            return name.empty() || !appliesTo(constraint, pick) ||
                   (!value.isNull() && std::ranges::all_of(picks_, agrees));
        });
    }

    Allocator& owner_;
    std::vector<Pool> pools_;
    std::vector<Offer> offers_;
    std::vector<Pick> picks_;
    std::size_t steps_ = 0;
    std::size_t mostSteps_ = 0;
};

Allocator::Allocator(const Cluster& cluster, std::vector<const ResourceClaim*> claims)
    : cluster_(cluster), claims_(std::move(claims)), matcher_(cluster), spareSteps_(sharedSteps) {
    for (const ResourceSlice* slice : cluster.byIndex<ResourceSlice>({})) {
        sharedSlices_.emplace_back(slice, slice->nodeSelector
                                              ? cluster.nodes().matching(*slice->nodeSelector)
                                              : NodeMask(cluster.nodes().size(), slice->allNodes ? 1 : 0));
    }
    for (const ResourceClaim* claim : cluster.all<ResourceClaim>()) {
        for (const ResourceClaim::Result& result : claim->results) {
            if (!result.adminAccess) {
                inUse_.insert(result.device);
            }
        }
    }
}

std::vector<Allocator::Pool> Allocator::poolsOn(NodeIndex node) const {
    std::vector<const ResourceSlice*> slices = cluster_.byIndex<ResourceSlice>(cluster_.nodes()[node].name);
    for (const auto& [slice, reaches] : sharedSlices_) {
        if (reaches[node] != 0) {
            slices.push_back(slice);
        }
    }
    std::ranges::stable_sort(slices, {},
                             [](const ResourceSlice* each) { return std::pair(each->pool, -each->generation); });
    std::vector<Pool> pools;
    for (const ResourceSlice* slice : slices) {
        if (pools.empty() || pools.back().slices.front()->pool != slice->pool) {
            pools.push_back({{slice}});
        } else if (pools.back().slices.front()->generation == slice->generation) {
            pools.back().slices.push_back(slice);
        }
    }
    std::ranges::for_each(pools, [this](Pool& pool) { examine(pool); });
    return pools;
}

void Allocator::examine(Pool& pool) const {
    const ResourceSlice& first = *pool.slices.front();
    pool.isIncomplete = std::ssize(pool.slices) != first.slicesInPool;
    if (pool.isIncomplete && cluster_.release().allocatorSkipsBadPools) {
        // The rest of the pool may serve other nodes.
        pool.isIncomplete =
            first.slicesInPool != std::ranges::count_if(cluster_.all<ResourceSlice>(), [&](const ResourceSlice* each) {
                return each->pool == first.pool && each->generation == first.generation;
            });
    }
    absl::flat_hash_set<Symbol, MemberHash> seen;
    for (const ResourceSlice* slice : pool.slices) {
        for (const Device& device : slice->devices) {
            if (!seen.insert(device.id.name).second && pool.duplicate == nullptr) {
                pool.duplicate = &device;
            }
        }
    }
}

Allocation Allocator::allocate(NodeIndex node) {
    const std::size_t share = sharedSteps / cluster_.nodes().size();
    Search search(*this, poolsOn(node));
    Allocation allocation = search.run(std::min(share + spareSteps_, mostStepsOnNode));
    const std::size_t spent = search.backtrackingSteps();
    spareSteps_ -= spent - std::min(spent, share);
    backtrackingSteps_ += spent;
    return allocation;
}

Text Allocator::describeShortage(NodeIndex node) {
    Search search(*this, poolsOn(node));
    std::vector<Text> shortages;
    bool hasLaterAll = false;
    for (const ResourceClaim* claim : claims_) {
        for (const DeviceRequest& request : claim->requests) {
            std::vector<Text> unmet;
            for (const DeviceOption& option : request.options) {
                const auto [matching, free] = search.supply(*claim, option);
                if (free < (option.wantsAll ? std::max<std::int64_t>(matching, 1) : option.count)) {
                    unmet.push_back(Text::tr("%1/%2 asks for %3 of the class %4: %5 match, %6 free", claim->name,
                                             option.fullName, option.wantsAll ? Text::tr("all") : Text(option.count),
                                             option.deviceClass, matching, free));
                } else if (option.wantsAll && &option != &request.options.front()) {
                    hasLaterAll = true;
                }
            }
            if (unmet.size() == request.options.size()) {
                shortages.push_back(Text::join(unmet, "; "));
            }
        }
    }
    if (!shortages.empty()) {
        return Text::join(shortages, "; ");
    }
    return hasLaterAll ? Text::tr("free devices match, but kube-scheduler gives a later `All` alternative one device, "
                                  "and wants the rest from the first alternative")
                       : Text::tr("each request has free devices, but not all at once within the claim's constraints");
}

} // namespace schedscope::plugins
