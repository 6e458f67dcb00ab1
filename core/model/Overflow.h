#pragma once

#include "model/Cluster.h"

namespace schedscope {

/// Warns of the nodes and the waiting pods whose requests are too large for kube-scheduler's 64 bits.
std::vector<Text> overflowWarningsOf(const Cluster& cluster);

} // namespace schedscope
