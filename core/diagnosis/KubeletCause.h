#pragma once

#include "diagnosis/Cause.h"
#include "model/Cluster.h"

namespace schedscope {

/// Whether a pod with a node serves. One that never met a kubelet, such as a typed pod, is taken to.
bool isReady(const Pod& pod);

/// For a pod that has a node and is not ready: the kubelet's reason.
Cause causeOnNode(const Cluster& cluster, const Pod& pod);

/// Whether the kubelet reports a fault, and not just that it is at work.
bool isFailing(const Cluster& cluster, const Pod& pod);

/// Leads on to a failing pod whose name starts with one of these words, if there is one, and advises mending it.
void followAgent(Cause& cause, const Cluster& cluster, std::string_view words);

} // namespace schedscope
