#pragma once

#include "framework/Status.h"
#include "model/Cluster.h"

namespace schedscope {

/// For a source without nodes or without pods, of which no answer can be an all-clear. Empty for any other.
Text describeMissingEssentials(const Cluster& cluster);

/// Why pods may be waiting that are not here: a sentence for each cause.
std::vector<Text> describeUnseenPods(const Cluster& cluster);

/// What a check of drains or outages cannot know of this dump.
std::vector<Doubt> doubtsAboutEvictions(const Cluster& cluster, bool asksBudgets);

} // namespace schedscope
