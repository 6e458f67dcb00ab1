#pragma once

#include "framework/Decision.h"

namespace schedscope {

/// How many nodes are left after each filter that removes some, in the order in which upstream runs them.
struct FunnelStage {
    std::string_view plugin;
    std::size_t remaining;
};
std::vector<FunnelStage> funnelOf(const Decision& decision);

/// A few words for a list of pods. Cheap enough for each of thousands.
Text headlineOf(const Decision& decision);

} // namespace schedscope
