#pragma once

#include "batch/Round.h"

namespace schedscope::batch::kueue {

bool runs(const Cluster& cluster);
void check(const Cluster& cluster);
void play(const ClusterPtr& cluster, const Object* about, Round& round);

} // namespace schedscope::batch::kueue
