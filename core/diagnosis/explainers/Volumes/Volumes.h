#pragma once

#include "diagnosis/Cause.h"
#include "diagnosis/Diagnosis.h"
#include "diagnosis/ExcerptBuilder.h"
#include "diagnosis/Remedy.h"

namespace schedscope::explainers {

/// For claims that are missing, unbound, or bound to a volume that the node cannot reach.
void proposeVolumeRemedies(const Obstacle& obstacle);

/// Shows the pod's volumes, and marks the claims at fault.
void demandVolumes(ExcerptBuilder& out);

/// For a claim that is missing or unbound, or a volume that the nodes cannot reach.
Cause causeOfVolumes(const Diagnosis& diagnosis, const Rule& rule);

/// For a claim without a volume, and those that its StatefulSet made from the same template.
void proposeClaimRemedies(const Obstacle& obstacle, const VolumeClaim& claim);

} // namespace schedscope::explainers
