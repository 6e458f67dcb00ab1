#pragma once

#include "autoscaling/Answer.h"
#include "whatif/Editor.h"

namespace schedscope::autoscaling {

/// Puts the node into the cluster, ready and with its DaemonSets' pods, and gives its name.
Symbol play(Editor& editor, const Launch& launch);

/// The node as it is once it works: Ready, not cordoned, and without the taints that `passes`.
Document asReady(const Document& node, const std::function<bool(const Taint&)>& passes);

Document documentOf(const ResourceList& resources);

} // namespace schedscope::autoscaling
