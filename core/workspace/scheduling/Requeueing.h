#pragma once

#include "workspace/scheduling/PodQueue.h"

namespace schedscope {

/// Picks the plugins whose refusals this change could lift; empty if there are none. A null side did not or does not
/// exist. `plugins` must outlive the result.
PodQueue::Relevance relevanceOf(const Registry& plugins, Kind kind, const Object* before, const Object* after);

} // namespace schedscope
