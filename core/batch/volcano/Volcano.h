#pragma once

#include "batch/Round.h"
#include "framework/Trace.h"

namespace schedscope::batch::volcano {

inline constexpr std::string_view configurationKey = "volcano-scheduler.conf";

bool runs(const Cluster& cluster);
bool schedules(const Cluster& cluster, const Pod& pod);
void check(const Cluster& cluster);
void play(const ClusterPtr& cluster, const Object* about, Round& round);
/// Puts the scores of nodeorder and binpack in the place of upstream's. Throws Error.
void score(Trace& trace);

} // namespace schedscope::batch::volcano
