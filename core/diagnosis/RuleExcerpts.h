#pragma once

#include "diagnosis/Excerpt.h"
#include "framework/Decision.h"

namespace schedscope {

/// The two sides of a refusal: what demands something, and what the node has.
struct RuleExcerpts {
    /// For a filter that refuses the node.
    static RuleExcerpts of(const Decision& decision, NodeIndex node, std::size_t filter);

    std::vector<Excerpt> demands;
    std::vector<Excerpt> supplies;
};

} // namespace schedscope
