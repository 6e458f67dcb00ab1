#pragma once

#include "framework/CoverageCheck.h"

namespace schedscope {

/// Doubts a verdict on a cluster that was read from `kubectl describe` text: at most once for an object that the
/// text lacks, and once for the fields that kubectl does not print.
void checkOmissions(CoverageCheck& check);

} // namespace schedscope
