#pragma once

#include "report/Sheet.h"

namespace schedscope {

/// A sheet with `ShortNames`. Headings and commands keep whole names.
std::unique_ptr<Sheet> withShortNames(std::unique_ptr<Sheet> sheet, const Cluster& cluster);

} // namespace schedscope
