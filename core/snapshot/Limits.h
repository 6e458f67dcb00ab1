#pragma once

#include "model/Error.h"

#include <cstdint>

/// Bounds on input, far above any real cluster's. docs/snapshots.md states them.
namespace schedscope::limits {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20U;

inline constexpr std::size_t nesting = 200;
inline constexpr std::size_t objectBytes = 64 * mebibyte;
inline constexpr std::size_t aliasBytes = 16 * mebibyte;
inline constexpr std::uint64_t unpackedBytes = std::uint64_t{16} * 1024 * mebibyte;
/// Past `ratioFromBytes`, a file may unpack to no more than this many times its size.
inline constexpr std::uint64_t unpackedRatio = 500;
inline constexpr std::uint64_t ratioFromBytes = 128 * mebibyte;
/// An archive in an archive, and so on.
inline constexpr int archiveDepth = 3;

} // namespace schedscope::limits
