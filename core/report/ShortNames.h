#pragma once

#include "report/Sheet.h"

namespace schedscope {

/// A sheet that shortens names where that stays unambiguous: the suffix that all nodes share, the hash in a pod's name,
/// and the prefix of a pool's label. Headings and commands keep whole names.
std::unique_ptr<Sheet> withShortNames(std::unique_ptr<Sheet> sheet, const Cluster& cluster);

} // namespace schedscope
