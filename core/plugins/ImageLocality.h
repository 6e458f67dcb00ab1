#pragma once

#include "model/Symbol.h"

namespace schedscope::plugins {

/// Up to this, a node's images score nothing.
inline constexpr std::int64_t leastImageBytes = std::int64_t{23} << 20U;

/// The name under which nodes list an image.
Symbol withImageTag(const Symbol& image);

} // namespace schedscope::plugins
