#pragma once

#include "framework/CoverageCheck.h"

namespace schedscope::plugins {

/// Doubts for each kind that the pod's claims lead to and that was not collected.
void checkVolumesCollected(CoverageCheck& check);

} // namespace schedscope::plugins
