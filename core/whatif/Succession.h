#pragma once

#include "model/Cluster.h"

namespace schedscope {

/// When controllers really make the pods that a what-if has put in the queue at once.

/// It is made only once an old pod is gone, by when the other waiting pods have had their turn: a StatefulSet's pod,
/// or that of a Deployment with the strategy Recreate.
bool comesLate(const Pod& pod, const Cluster& cluster);

/// The pod with a lower ordinal that is not ready, for which its StatefulSet waits. Null if there is none.
const Pod* awaitedPredecessorOf(const Pod& pod, const Cluster& cluster);

} // namespace schedscope
