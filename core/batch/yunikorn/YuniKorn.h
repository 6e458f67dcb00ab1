#pragma once

#include "batch/Round.h"
#include "framework/Trace.h"

namespace schedscope::batch::yunikorn {

inline constexpr std::string_view configurationKey = "queues.yaml";

bool runs(const Cluster& cluster);
bool schedules(const Pod& pod);
void check(const Cluster& cluster);
void play(const ClusterPtr& cluster, const Object* about, Round& round);
/// Puts the node sorting policy in the place of upstream's scores. Throws Error.
void score(Trace& trace);

} // namespace schedscope::batch::yunikorn
