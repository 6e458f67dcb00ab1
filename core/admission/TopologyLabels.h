#pragma once

#include "model/Cluster.h"

/// The PodTopologyLabels admission plugin. It does nothing in a release that lacks it.
namespace schedscope {

/// A pod that has just been bound, or is created on a node, with that node's zone and region as labels.
Document withTopologyLabels(const Document& pod, const Cluster& cluster);
/// The pod's labels as they were before that.
Document labelsBeforeBinding(const Pod& pod, const Cluster& cluster);

} // namespace schedscope
