#pragma once

#include "workspace/Workspace.h"

namespace schedscope {

/// A lesson that starts from `source`, with a step for each of the workspace's edits. Throws Error for a source that
/// somebody did not type.
Document draftLesson(const std::string& title, const Dump& source, const Workspace& workspace);

} // namespace schedscope
