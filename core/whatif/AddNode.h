#pragma once

#include "whatif/Editor.h"

namespace schedscope {

/// "new-node-1", or the first such name from `serial` on that no node has.
Symbol unusedNodeName(const Cluster& cluster, std::size_t serial = 1);

/// Gives a new node what the drivers on the model have published.
void copyDrivers(Editor& editor, const Node& model, const Symbol& name);

/// Adds a fresh and healthy copy of a node, with its drivers and DaemonSet pods, and gives the number of those pods.
/// `changes` may hold other `labels` and `allocatable` resources.
std::size_t addNodeLike(Editor& editor, const Node& model, const Symbol& name, const Document& changes = {});

} // namespace schedscope
