#pragma once

#include "snapshot/Dump.h"

namespace schedscope {

/// Turns on the gates without which some field or kind of the dump could not exist, unless they are set already. Says
/// which, and why.
std::vector<Text> assumeGatesShownBy(const Dump& dump, Release& release);

} // namespace schedscope
