#pragma once

#include "diagnosis/Remedy.h"
#include "framework/Scheduler.h"
#include "framework/Trace.h"

namespace schedscope::fixes {

/// Whatever the plugin: room on this node.
void proposeMakingRoom(const Obstacle& obstacle);

/// For a pod that is not even tried: gated, or another scheduler's.
std::vector<Remedy> toGetTried(const Trace& trace);
/// For a gang that does not start, although so many of its waiting members fit.
std::vector<Remedy> toMendGang(const Trace& member, std::size_t fitting);
/// For a pod that admission refused, and the others of its workload that it refused too.
std::vector<Remedy> toGetAdmitted(const Trace& trace, std::int64_t podsLeft);
/// For pools that would add no node for these pods of the trace's cluster. Where they would, a remedy without a title
/// that only waits for them.
std::vector<Remedy> toLetAutoscalerAct(const Scheduler& scheduler, const Trace& trace,
                                       std::span<const SymbolPair> podsLeft);
/// Past this, such a remedy is a partial one.
inline constexpr std::size_t mostNodesToProve = 200;

Remedy toEndStall(const StalledRollout& stall);
/// For a node that fits and loses.
std::vector<Remedy> toSteer(const Trace& trace, NodeIndex node);

} // namespace schedscope::fixes
