#pragma once

#include "presentation/Overview.h"
#include "presentation/Survey.h"

namespace schedscope {

/// What the list beside the views holds: the problems first, and then whatever else a search finds.
struct QueueOutline {
    /// Every word of `search` must be in a name, or in a waiting pod's labels, outcome or blocking plugins.
    static QueueOutline of(const Survey& survey, const Overview& overview, std::span<const Pod* const> bypassed,
                           std::string_view search);

    std::vector<const WorkloadStory*> stuck;
    std::vector<const WorkloadStory*> onTheirWay;
    std::vector<const Owner*> healthy;
    /// Positions in `Overview::rows`.
    std::vector<std::size_t> queue;
    std::vector<const Pod*> bypassed;
    /// Only a search has these. The pods are those with a node.
    std::vector<const Pod*> pods;
    std::vector<const Node*> nodes;
};

/// Why the pod stands at this position of the queue.
Text describePlace(const Overview& overview, std::size_t position, std::string_view queueSort);

} // namespace schedscope
