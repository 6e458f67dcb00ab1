#pragma once

#include "diagnosis/Cause.h"
#include "framework/Scheduler.h"
#include "history/Recording.h"

namespace schedscope::history {

/// The change that let a waiting pod onto this node: undoing it, and those after it, has the node refuse the pod again.
/// `earlier` led to `cluster`. Nothing if no recent change does.
std::optional<Cause::Link> turningPoint(const Scheduler& scheduler, const Cluster& cluster, const Pod& pod,
                                        const Symbol& node, std::span<const Transition> earlier);

} // namespace schedscope::history
