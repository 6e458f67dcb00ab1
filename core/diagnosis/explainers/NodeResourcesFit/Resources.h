#pragma once

#include "diagnosis/Cause.h"
#include "diagnosis/Diagnosis.h"
#include "diagnosis/Remedy.h"

namespace schedscope::explainers {

Cause causeOfShortage(const Diagnosis& diagnosis, const Rule& rule);

/// Where the pod's request for a resource came from, unless that is simply its one container.
std::vector<Text> describeRequestOrigin(const Cluster& cluster, const Pod& pod, const Symbol& resource);

void proposeResourceRemedies(const Obstacle& obstacle);

} // namespace schedscope::explainers
