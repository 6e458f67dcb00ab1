#pragma once

#include <cstdint>

/// Arithmetic that wraps around on overflow as Go's does, and so as kube-scheduler's sums of requests do.
namespace schedscope {

constexpr std::int64_t wrappingSum(std::int64_t first, std::int64_t second) {
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(first) + static_cast<std::uint64_t>(second));
}

constexpr std::int64_t wrappingDifference(std::int64_t first, std::int64_t second) {
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(first) - static_cast<std::uint64_t>(second));
}

constexpr std::int64_t wrappingProduct(std::int64_t first, std::int64_t second) {
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(first) * static_cast<std::uint64_t>(second));
}

} // namespace schedscope
