#pragma once

#include "framework/Trace.h"

namespace schedscope {

/// How many nodes are left after each filter that removes some, in the order in which upstream runs them.
struct FunnelStage {
    std::string_view plugin;
    std::size_t remaining;
};
std::vector<FunnelStage> funnelOf(const Trace& trace);

/// A few words for a list of pods. Cheap enough for each of thousands.
Text headlineOf(const Trace& trace);

} // namespace schedscope
