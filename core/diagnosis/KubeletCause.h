#pragma once

#include "diagnosis/Cause.h"
#include "model/Cluster.h"
#include "model/Conditions.h"

namespace schedscope {

/// For a pod that has a node and is not ready: the kubelet's reason.
Cause causeOnNode(const Cluster& cluster, const Pod& pod);

/// Whether the kubelet reports a fault, and not just that it is at work.
bool isFailing(const Cluster& cluster, const Pod& pod);

/// Leads on to a failing pod whose name starts with one of these words, if there is one, and advises mending it.
void followAgent(Cause& cause, const Cluster& cluster, std::string_view words);

} // namespace schedscope
