#pragma once

#include <cstdint>
#include <span>

namespace schedscope {

/// Loops over all nodes, compiled once for each width of vector, so that one binary runs on any processor.

#if defined(__x86_64__) && defined(__GNUC__)
namespace detail {

template <class Work>
[[gnu::target("avx512f,avx512dq,avx512bw,avx512vl"), gnu::flatten]] auto runWidest(const Work& work) {
    return work();
}

template <class Work>
[[gnu::target("avx2"), gnu::flatten]] auto runWide(const Work& work) {
    return work();
}

} // namespace detail
#endif

/// Runs `work`, and all that it calls inline, with the widest vectors that this processor has.
template <class Work>
auto vectorized(const Work& work) {
#if defined(__x86_64__) && defined(__GNUC__)
    if (__builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw") &&
        __builtin_cpu_supports("avx512vl")) {
        return detail::runWidest(work);
    }
    if (__builtin_cpu_supports("avx2")) {
        return detail::runWide(work);
    }
#endif
    return work();
}

/// Sets each element to `valueAt(position)`, which may read that element but no other of `results`. It vectorizes
/// where `valueAt` has no branch that guards a load.
template <class T, class Function>
void fillEach(std::span<T> results, const Function& valueAt) {
    vectorized([&] {
        const Function local = valueAt; // NOLINT(performance-*): no store can alias what a local has captured.
        T* const out = results.data();
        const auto count = static_cast<std::uint32_t>(results.size());
        for (std::uint32_t position = 0; position < count; ++position) {
            out[position] = local(position);
        }
    });
}

template <class T, class Function, class Combiner>
T combineEach(std::size_t count, T start, const Function& valueAt, const Combiner& combine) {
    return vectorized([&] {
        T result = start;
        for (std::size_t position = 0; position < count; ++position) {
            result = combine(result, valueAt(position));
        }
        return result;
    });
}

inline constexpr auto greaterOf = [](auto first, auto second) { return first < second ? second : first; };
inline constexpr auto lesserOf = [](auto first, auto second) { return second < first ? second : first; };

/// `values` must not be empty.
inline std::int64_t highestOf(std::span<const std::int64_t> values) {
    return combineEach(
        values.size(), values[0], [=](std::size_t position) { return values[position]; }, greaterOf);
}

} // namespace schedscope
