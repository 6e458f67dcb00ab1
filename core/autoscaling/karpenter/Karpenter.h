#pragma once

#include "autoscaling/Model.h"

namespace schedscope::autoscaling {

/// As 1.13 behaves with its default settings.
std::unique_ptr<const Model> makeKarpenter(const Cluster& cluster);

} // namespace schedscope::autoscaling
