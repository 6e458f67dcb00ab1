#pragma once

#include "framework/Decision.h"
#include "simulation/Headline.h"

namespace schedscope {

/// Nodes that the same plugins refuse for the same reasons.
struct NodeGroup {
    struct Reason {
        std::string_view plugin;
        Code code;
        std::string text;

        auto operator<=>(const Reason&) const = default;
    };
    /// Nodes whose names and numbers are the same too.
    struct Variant {
        Text detail;
        double distance = 0;
        std::vector<NodeIndex> nodes;
    };

    std::vector<Reason> reasons;
    /// The narrowest miss first.
    std::vector<Variant> variants;
    std::size_t nodeCount = 0;
};

/// The refused nodes. Groups with fewer and milder reasons come first, so that nodes which the pod was
/// never meant for do not drown the cause.
std::vector<NodeGroup> groupRefusedNodes(const Decision& decision);

/// "216 nodes -> taints 36 -> resources 0"
Text funnelText(const Decision& decision, std::span<const FunnelStage> funnel, const std::string& arrow);

/// "3 nodes refuse it"
Text titleOf(const NodeGroup& group);

/// "node-1, node-2 and 7 more"
Text nodeListText(const Decision& decision, NodeSpan nodes, std::size_t most = 3);

} // namespace schedscope
