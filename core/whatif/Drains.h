#pragma once

#include "whatif/Editor.h"

namespace schedscope {

/// The node controller keeps a taint in step with the field. An uncordon also ends a drain.
void setCordon(Editor& editor, const Symbol& node, bool isCordoned);

/// Cordons the node, and marks for eviction those of its pods that `kubectl drain` would evict.
void beginDrain(Editor& editor, const Symbol& node, const LabelSelector& podSelector = {});

/// Evicts the marked pods as far as the eviction API lets it now. Gives those that budgets hold back.
std::vector<HeldPod> continueDrains(Editor& editor);
/// Deletes the marked pods, past any budget.
void forceDrains(Editor& editor);

} // namespace schedscope
