#pragma once

#include "diagnosis/Cause.h"
#include "model/Cluster.h"

namespace schedscope {

/// For a DaemonSet that wants a pod on none of these nodes: the label or the taint that keeps it off, and what lies
/// behind that. Nothing if it wants one.
std::optional<Cause> causeOfUnwanted(const Cluster& cluster, const Object& daemonSet, NodeSpan nodes);

/// For an extended resource that these nodes do not offer: its device plugin, and why that does not run there.
void followDevicePlugin(Cause& cause, const Cluster& cluster, const Symbol& resource, NodeSpan nodes);

} // namespace schedscope
