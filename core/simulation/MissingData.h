#pragma once

#include "framework/Trace.h"

namespace schedscope {

/// What the dump lacks, and what admission could not do, where it bears on this pod's verdict.
std::vector<Doubt> doubtsFromMissingData(const Trace& trace);

} // namespace schedscope
