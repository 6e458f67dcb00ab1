#pragma once

#include "framework/Configuration.h"

namespace schedscope {

/// What a cluster shows of its schedulers' configuration, for when nobody gives one.
struct ClusterProfiles {
    explicit ClusterProfiles(const Cluster& cluster);

    /// Null for the defaults.
    Document configuration;
    /// By profile, how the real one may differ.
    std::vector<std::pair<Symbol, Text>> caveats;
    std::vector<Text> warnings;
};

} // namespace schedscope
