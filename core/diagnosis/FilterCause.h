#pragma once

#include "diagnosis/Cause.h"
#include "diagnosis/Diagnosis.h"

namespace schedscope {

/// Picks the rule that somebody would have to deal with, and has its explainer follow that to the root.
Cause causeOfFiltering(const Diagnosis& diagnosis);

Cause causeOfStall(const Decision& decision, const StalledRollout& stall);

} // namespace schedscope
