#pragma once

#include "diagnosis/Remedy.h"
#include "framework/Trace.h"

namespace schedscope::fixes {

/// Whatever the plugin: another node like this one, or room on this one.
void proposeNewNode(const Obstacle& obstacle);
void proposeMakingRoom(const Obstacle& obstacle);

/// For a pod that is not even tried: gated, refused by admission, or another scheduler's.
std::vector<Remedy> toGetTried(const Trace& trace);
Remedy toEndStall(const StalledRollout& stall);
/// For a node that fits and loses.
std::vector<Remedy> toSteer(const Trace& trace, NodeIndex node);

} // namespace schedscope::fixes
