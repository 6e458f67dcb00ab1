#pragma once

#include "diagnosis/Remedy.h"

namespace schedscope {

/// For a pod with a request that is a fraction of a byte, because `m` was written for `Mi`. Empty for any other.
Text describeMillibytes(const Pod& pod);
std::optional<Remedy> toMendMillibytes(const Pod& pod);

} // namespace schedscope
