#include "diagnosis/Remedy.h"
#include "model/Names.h"

namespace schedscope {

namespace {

std::int64_t stepAt(const Symbol& resource, std::int64_t amount) {
    constexpr std::int64_t mebibyte = 1 << 20;
    if (resource == names::cpu) {
        return amount >= 4000 ? 500 : amount >= 1000 ? 100 : amount >= 100 ? 50 : 10;
    }
    if (resource == names::memory || resource == names::ephemeralStorage || resource == "storage") {
        return mebibyte * (amount >= 4096 * mebibyte   ? 1024
                           : amount >= 1024 * mebibyte ? 256
                           : amount >= 128 * mebibyte  ? 64
                                                       : 16);
    }
    return 1;
}

} // namespace

std::int64_t roundedDown(const Symbol& resource, std::int64_t amount) {
    return amount / stepAt(resource, amount) * stepAt(resource, amount);
}

std::int64_t roundedUp(const Symbol& resource, std::int64_t amount) {
    const std::int64_t below = roundedDown(resource, amount);
    return below == amount ? amount : below + stepAt(resource, amount);
}

Quantity quantityOf(const Symbol& resource, std::int64_t amount) {
    return resource == names::cpu ? Quantity::ofMillis(amount) : Quantity::ofUnits(amount);
}

} // namespace schedscope
