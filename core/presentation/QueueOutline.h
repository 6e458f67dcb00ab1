#pragma once

#include "presentation/Overview.h"

namespace schedscope {

/// The queue as a list shows it: by state, with replicas together.
struct QueueOutline {
    /// Positions in `Overview::rows`, of pods with one owner and one cause.
    using Entry = std::vector<std::size_t>;

    struct Section {
        Text title;
        std::vector<Entry> entries;
        std::size_t podCount = 0;
    };

    /// Every word of `search` must be in a pod's name, namespace, labels, outcome or blocking plugins.
    static QueueOutline of(const Overview& overview, std::span<const Pod* const> bypassed, std::string_view search);

    /// Only the sections that have pods.
    std::vector<Section> sections;
    std::vector<const Pod*> bypassed;
};

/// What keeps a pod back, or where it goes, in a word or two.
Text shortVerdictOf(const OverviewRow& row);

/// Why the pod stands at this position of the queue.
Text describePlace(const Overview& overview, std::size_t position, std::string_view queueSort);

} // namespace schedscope
