#include "plugins/DynamicResources/Picks.h"

#include "model/Fields.h"
#include "plugins/DynamicResources/DeviceCapacity.h"

namespace schedscope::plugins {
namespace {

bool appliesTo(const DeviceConstraint& constraint, const Pick& pick) {
    return constraint.requests.empty() || contains(constraint.requests, pick.request->name) ||
           contains(constraint.requests, pick.option->fullName);
}

} // namespace

/// Admin access shares a device with everything but, since 1.34, the rest of its own claim.
bool Picks::isFree(const Pick& pick) const {
    const bool isAdmin = pick.option->adminAccess;
    const auto holds = [&](const Pick& other) {
        if (other.device != pick.device || other.isShare) {
            return false;
        }
        return release_.adminTakesDeviceOnce ? !isAdmin || other.claim == pick.claim
                                             : !isAdmin && !other.option->adminAccess;
    };
    return (isAdmin || !stock_.useOf(pick.device->id).isExclusive) && std::ranges::none_of(picks_, holds) &&
           std::ranges::none_of(abandoned_, holds);
}

bool Picks::hasCapacityFor(const Pick& pick) const {
    if (!release_.deviceSharing || (pick.device->capacity.isNull() && pick.option->capacity.empty())) {
        return true;
    }
    ResourceList used = stock_.useOf(pick.device->id).consumed;
    for (const Pick& other : picks_) {
        if (other.device == pick.device && other.isShare) {
            used.add(consumptionOf(*other.option, *other.device));
        }
    }
    return !unmetCapacity(*pick.option, *pick.device, used);
}

Picks::Answer Picks::add(const Pick& pick, const DevicePool& pool) {
    const bool hasPaid = pick.isShare && (stock_.hasPaidCounters(*pick.device) ||
                                          std::ranges::count(picks_, pick.device, &Pick::device) > 0);
    const bool takesCounters = !pick.device->consumes.empty() && !hasPaid;
    if ((takesCounters && !hasCountersFor(pick, pool)) ||
        stock_.firstUntolerated(*pick.option, *pick.device).taint != nullptr) {
        return Answer::Unavailable;
    }
    const std::vector<DeviceConstraint>& constraints = pick.claim->constraints;
    for (std::size_t index = 0; index < constraints.size(); ++index) {
        const DeviceConstraint& constraint = constraints[index];
        if (appliesTo(constraint, pick) && !admits(constraint, pick)) {
            forgetValues(pick, index);
            return Answer::BreaksConstraint;
        }
        if (constraint.isDistinct && appliesTo(constraint, pick)) {
            lastValues_[{&constraint, pick.request}] = &pick.device->attribute(constraint.attribute.view());
        }
    }
    if (!hasCapacityFor(pick)) {
        forgetValues(pick, constraints.size());
        return Answer::Unavailable;
    }
    picks_.push_back(pick);
    charged_.push_back(takesCounters ? &pool : nullptr);
    return Answer::Added;
}

void Picks::keepFirst(std::size_t count) {
    for (; picks_.size() > count; picks_.pop_back(), charged_.pop_back()) {
        forgetValues(picks_.back(), picks_.back().claim->constraints.size());
    }
}

void Picks::abandonFrom(std::size_t count) {
    abandoned_.insert(abandoned_.end(), picks_.begin() + static_cast<std::ptrdiff_t>(count), picks_.end());
    keepFirst(count);
}

/// Any counter of the pool that is overdrawn refuses the device, also one that it does not draw on.
bool Picks::hasCountersFor(const Pick& pick, const DevicePool& pool) const {
    if (!release_.devicePartitions) {
        return false;
    }
    DeviceStock::Counters left = stock_.countersLeftIn(pool);
    const auto charge = [&](const Device& device) {
        for (const CounterAmount& each : device.consumes) {
            if (const auto found = left.find(each.counter); found != left.end()) {
                found->second = found->second - each.amount;
            }
        }
    };
    charge(*pick.device);
    for (std::size_t index = 0; index < picks_.size(); ++index) {
        if (charged_[index] != nullptr && stock_.counterKeyOf(*charged_[index]) == stock_.counterKeyOf(pool)) {
            charge(*picks_[index].device);
        }
    }
    return std::ranges::all_of(left, [](const auto& each) { return each.second >= Quantity(); });
}

bool Picks::admits(const DeviceConstraint& constraint, const Pick& pick) const {
    const std::string_view name = constraint.attribute.view();
    const Document& value = pick.device->attribute(name);
    if (value.isNull()) {
        return false;
    }
    if (constraint.isDistinct && !release_.distinctAmongAllDevices) {
        return std::ranges::none_of(
            lastValues_, [&](const auto& each) { return each.first.first == &constraint && *each.second == value; });
    }
    const auto agrees = [&](const Pick& other) {
        return other.claim != pick.claim || !appliesTo(constraint, other) ||
               (other.device->attribute(name) == value) != constraint.isDistinct;
    };
    return std::ranges::all_of(picks_, agrees) && std::ranges::all_of(abandoned_, agrees);
}

void Picks::forgetValues(const Pick& pick, std::size_t count) {
    for (const DeviceConstraint& constraint : std::span(pick.claim->constraints).first(count)) {
        if (constraint.isDistinct && appliesTo(constraint, pick)) {
            lastValues_.erase({&constraint, pick.request});
        }
    }
}

} // namespace schedscope::plugins
