#pragma once

#include "diagnosis/Cause.h"
#include "model/Cluster.h"
#include "model/Storage.h"

namespace schedscope {

/// Why the claim has no volume, found by comparing it with every volume as the volume controller does.
/// `Fits` for one that is bound, or that only waits for its first pod.
Cause causeOfClaim(const Cluster& cluster, const VolumeClaim& claim);

/// For the first of the pod's claims that is missing, or that will get no volume as things are.
std::optional<Cause> causeOfClaims(const Cluster& cluster, const Pod& pod);

/// The class that a claim without one would get. Null if there is none.
const StorageClass* defaultStorageClass(const Cluster& cluster);

} // namespace schedscope
