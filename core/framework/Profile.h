#pragma once

#include "framework/PluginInfo.h"

namespace schedscope {

/// The plugins that one scheduler name runs, after upstream's merge of defaults, multiPoint and each point.
struct Profile {
    struct Member {
        PluginInfo info;
        PluginFactory make;
        std::int64_t weight = 1;
    };

    /// `ignoredResources` are those that extenders manage. Throws BadValue for what upstream refuses.
    static Profile read(const Document& profile, const Registry& registry, const Document& ignoredResources);

    /// Positions in `members`, in the order in which they run.
    const std::vector<std::size_t>& at(Point point) const { return order[static_cast<std::size_t>(point)]; }
    bool runs(std::string_view plugin, Point point) const;
    /// Whether the pod names a gang that a plugin of this profile holds together.
    bool holdsGangOf(const Pod& pod) const;
    const PluginInfo& queueSort() const { return members[at(Point::QueueSort).front()].info; }

    Symbol schedulerName;
    std::vector<Member> members;
    std::array<std::vector<std::size_t>, pointNames.size()> order;
    /// Enabled, but not modelled.
    std::vector<std::string> unknownPlugins;
    /// How the real scheduler is known to differ from this, or may.
    std::vector<Text> caveats;
    /// Zero for upstream's adaptive default.
    std::int64_t percentageOfNodesToScore = 0;
};

} // namespace schedscope
