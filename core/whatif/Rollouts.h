#pragma once

#include "whatif/Editor.h"

namespace schedscope {

/// The label that tells the pods of one template of a workload from those of another.
std::string_view revisionLabelOf(Kind workload);

/// Does what the workload's controller would do now, before it must wait for a new pod to be ready. False if that is
/// nothing.
bool advanceRollout(Editor& editor, const Hypothesis::Rollout& rollout);

/// The same for all rollouts. Those that have no old pod left to replace are forgotten.
bool advanceRollouts(Editor& editor);

/// The pods that the rollout has yet to replace.
std::vector<const Pod*> outdatedPodsOf(const Hypothesis::Rollout& rollout, const Cluster& cluster);

} // namespace schedscope
