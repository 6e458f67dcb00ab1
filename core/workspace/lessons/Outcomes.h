#pragma once

#include "workspace/lessons/Lesson.h"

namespace schedscope {

/// Where the pod may land, also by preemption: all that tie. Empty if it stays Pending. Throws Error.
std::vector<Symbol> landingsOf(const Workspace& workspace, const std::string& target);

/// Whether the step's pod lands on its goal, and nowhere else. Throws Error.
bool reachesGoal(const Workspace& workspace, const Lesson::Step& step);

/// Plays a step, and gives each of its claims that does not hold. Throws Error if it cannot be played.
std::vector<Text> checkStep(const Lesson& lesson, std::size_t step);

} // namespace schedscope
