#include "plugins/DynamicResources/DeviceCapacity.h"

#include "model/Wrapping.h"

namespace schedscope::plugins {
namespace {

Quantity roundedByPolicy(Quantity asked, const Document& policy) {
    if (const Document& range = policy["validRange"]; range.has("min")) {
        const Quantity least = Quantity::read(range["min"]);
        if (asked < least || !range.has("step")) {
            return std::max(asked, least);
        }
        const std::int64_t step = Quantity::read(range["step"]).units();
        const std::int64_t beyond = wrappingDifference(asked.units(), least.units()) % step;
        return Quantity::ofUnits(asked.units()) + Quantity::ofUnits(beyond == 0 ? 0 : step - beyond);
    }
    for (const Document& value : policy["validValues"].items()) {
        if (asked <= Quantity::read(value)) {
            return Quantity::read(value);
        }
    }
    return asked;
}

/// Nothing where the policy sets no bound.
std::optional<Quantity> mostAllowedBy(const Document& policy) {
    const auto values = policy["validValues"].items();
    const Document& most = values.empty() ? policy["validRange"]["max"] : values.back();
    return most.isNull() ? std::nullopt : std::optional(Quantity::read(most));
}

} // namespace

ResourceList consumptionOf(const DeviceOption& option, const Device& device) {
    ResourceList consumed;
    for (const auto& [key, capacity] : device.capacity.members()) {
        const Document& policy = capacity["requestPolicy"];
        const Quantity* asked = option.capacity.find(key.symbol());
        consumed.set(key.symbol(), asked != nullptr
                                       ? roundedByPolicy(*asked, policy)
                                       : Quantity::read(policy.has("default") ? policy["default"] : capacity["value"]));
    }
    return consumed;
}

std::optional<CapacityNeed> unmetCapacity(const DeviceOption& option, const Device& device, const ResourceList& used) {
    if (option.capacity.empty() && used.empty()) {
        return std::nullopt;
    }
    for (const auto& [name, asked] : option.capacity) {
        if (!device.capacity.has(name.view())) {
            return CapacityNeed{name, asked, {}};
        }
    }
    for (const auto& [name, asked] : consumptionOf(option, device)) {
        const Document& capacity = device.capacity[name.view()];
        const Quantity* taken = used.find(name);
        const Quantity free = Quantity::read(capacity["value"]) - (taken == nullptr ? Quantity() : *taken);
        if (const Quantity most = std::min(free, mostAllowedBy(capacity["requestPolicy"]).value_or(free));
            asked > most) {
            return CapacityNeed{name, asked, std::max(most, Quantity())};
        }
    }
    return std::nullopt;
}

} // namespace schedscope::plugins
