#include "plugins/VolumeBinding/CapacityScore.h"

#include "model/Wrapping.h"

#include <fmt/format.h>

namespace schedscope::plugins {

StorageLoad::StorageLoad(std::span<const DelayedClaim> claims, std::span<const PersistentVolume* const> volumes,
                         NodeIndex node) {
    const bool usesExisting = std::ranges::count(volumes, nullptr) < std::ssize(volumes);
    for (std::size_t index = 0; index < volumes.size(); ++index) {
        const VolumeClaim& claim = claims[index].claim();
        const StorageCapacity* pool = usesExisting ? nullptr : claims[index].poolOn(node);
        if (volumes[index] != nullptr || pool != nullptr) {
            Use& use = byClass_[claim.storageClass];
            use.requested = use.requested + claim.request.value_or(Quantity());
            use.capacity = pool != nullptr ? pool->capacity : use.capacity + volumes[index]->capacity;
        }
    }
}

std::int64_t StorageLoad::Use::utilization() const {
    return capacity.units() <= 0 || requested > capacity ? 100
                                                         : wrappingProduct(requested.units(), 100) / capacity.units();
}

std::int64_t StorageLoad::score(const ScoreShape& shape) const {
    std::int64_t sum = 0;
    std::ranges::for_each(byClass_, [&](const auto& each) { sum += shape.at(each.second.utilization()); });
    return byClass_.empty() ? 0 : (2 * sum + std::ssize(byClass_)) / (2 * std::ssize(byClass_));
}

Text StorageLoad::describe(const ScoreShape& shape) const {
    const auto describeUse = [&](const auto& each) {
        const auto& [storageClass, use] = each;
        return fmt::format("{} shape(100 × {} / {}) → {}", storageClass.view(), use.requested.str(), use.capacity.str(),
                           shape.at(use.utilization()));
    };
    return byClass_.empty() ? Text::tr("it takes no storage of a known size here")
                            : Text::tr("the mean of %1", Text::join(textsOf(byClass_, describeUse), "; "));
}

} // namespace schedscope::plugins
