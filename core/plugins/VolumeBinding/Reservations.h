#pragma once

#include "framework/ClusterWriter.h"
#include "model/Cluster.h"
#include "model/Storage.h"

namespace schedscope::plugins {

/// What PreBind writes for a claim that waited for its consumer: a volume set aside, or a node to provision for.
ObjectChange reservation(const PersistentVolume& volume, const VolumeClaim& claim);
ObjectChange provisioningRequest(const VolumeClaim& claim, const Symbol& node);

/// The node as it is now. Throws Error, in upstream's words, if it or the pod has gone.
const Node& nodeToBindTo(const Cluster& cluster, const Pod& pod, const Symbol& nodeName);

/// Whether the controllers have bound the claim in `cluster`. `reserved` is the object of one of those changes. Throws
/// Error, in upstream's words, if they have undone it.
bool isBoundAsReserved(const Cluster& cluster, const VolumeClaim& claim, const Object& reserved, const Node& node);

} // namespace schedscope::plugins
