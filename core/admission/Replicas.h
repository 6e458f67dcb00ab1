#pragma once

#include "admission/Controllers.h"
#include "model/Storage.h"

namespace schedscope {

/// Going back from a stored pod to what its controller sent.

/// The pod as it would be created again: without its node, its status and what admission derives.
Document asNewPod(const Pod& pod, const Cluster& cluster);
/// The best guess at the template that the pod was made from.
Document templateSeenIn(const Pod& pod, const Cluster& cluster);
/// Another pod like this one, after the claims that a StatefulSet would make for it.
std::vector<Creation> replicaOf(const Pod& pod, const Cluster& cluster, std::int64_t serial);
/// The name that `replicaOf` gives.
Symbol replicaName(const Pod& pod, std::int64_t serial);
/// The number that ends the name of a StatefulSet's pod.
std::int64_t ordinalOf(const Pod* pod);
/// The claim as it was before any volume was bound to it.
Document asNewClaim(const VolumeClaim& claim);

} // namespace schedscope
