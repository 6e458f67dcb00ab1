#pragma once

#include "model/Cluster.h"
#include "model/Storage.h"

namespace schedscope {

/// How one volume differs from what a claim asks for.
struct VolumeMatch {
    /// In the order in which they are told.
    enum class Mismatch : std::uint8_t { Taken, Class, Size, AccessMode, VolumeMode, Selector };

    static VolumeMatch of(const VolumeClaim& claim, const PersistentVolume& volume);
    /// The nearest miss first: free volumes before taken ones, and then the fewest mismatches.
    static std::vector<VolumeMatch> allFor(const Cluster& cluster, const VolumeClaim& claim);

    const PersistentVolume* volume;
    std::vector<Mismatch> mismatches;

    bool has(Mismatch mismatch) const { return std::ranges::count(mismatches, mismatch) > 0; }
};

} // namespace schedscope
