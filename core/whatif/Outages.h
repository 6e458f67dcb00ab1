#pragma once

#include "whatif/Editor.h"

namespace schedscope {

/// What NoExecute taints and dead nodes do to pods as time passes.

enum class Recovery : std::uint8_t {
    ByControllers,
    /// Somebody also does what no controller does, so that every pod is replaced.
    WithHelp
};

/// The nodes fall silent, and the clock moves on until their pods' tolerations have run out.
void failNodes(Editor& editor, std::span<const Symbol> nodes, Recovery recovery);

/// Evicts pods whose time under a NoExecute taint is up.
void evictByTaint(Editor& editor, std::vector<const Pod*> pods, Recovery recovery = Recovery::ByControllers);

/// By its NoExecute taint.
bool isUnreachable(const Node& node);

/// The node controller also keeps new pods off a node that it taints as unreachable or not ready.
void barUnwellNode(Editor& editor, const Symbol& node);

} // namespace schedscope
