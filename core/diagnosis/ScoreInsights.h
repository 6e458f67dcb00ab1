#pragma once

#include "framework/Decision.h"

namespace schedscope {

/// What the explainers of score plugins find surprising in the choice of a node.
std::vector<Text> explainScores(const Decision& decision);

/// A feasible node that people would expect to win, and that loses.
std::optional<NodeIndex> overlookedNode(const Decision& decision);

} // namespace schedscope
