#pragma once

#include "diagnosis/Cause.h"
#include "diagnosis/Diagnosis.h"
#include "diagnosis/Remedy.h"
#include "plugins/DynamicResources/DeviceGap.h"

namespace schedscope::explainers {

Cause causeOfDevices(const Diagnosis& diagnosis, const Rule& rule);
void proposeDeviceRemedies(const Obstacle& obstacle);

/// The pods for which the claims that are in the way are reserved.
std::vector<const Pod*> podsHolding(const DeviceGap& gap, const Cluster& cluster);

} // namespace schedscope::explainers
