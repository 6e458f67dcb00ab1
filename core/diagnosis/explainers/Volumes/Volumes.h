#pragma once

#include "diagnosis/ExcerptBuilder.h"
#include "diagnosis/Remedy.h"

namespace schedscope::explainers {

/// For claims that are missing, unbound, or bound to a volume that the node cannot reach.
void proposeVolumeRemedies(const Obstacle& obstacle);

/// Shows the pod's volumes, and marks the claims at fault.
void demandVolumes(ExcerptBuilder& out);

} // namespace schedscope::explainers
