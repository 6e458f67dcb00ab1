#pragma once

#include "model/Cluster.h"

namespace schedscope {

/// Whole lines that go on from an edit that is being typed: its verb, a flag, or a name that has the last word in it.
std::vector<std::string> completionsOf(std::string_view line, const Cluster& cluster);

} // namespace schedscope
