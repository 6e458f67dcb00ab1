#pragma once

#include "cli/Options.h"

namespace schedscope::cli {

/// Plays a lesson to its end and checks what it states, or saves the cluster of one step.
ExitStatus checkLesson(const Options& options);

} // namespace schedscope::cli
