#pragma once

#include "workspace/scheduling/PodQueue.h"

namespace schedscope {

/// The plugins whose refusals this change could lift; null if none. A null side did not or does not exist.
PodQueue::Relevance relevanceOf(Kind kind, const Object* before, const Object* after);

} // namespace schedscope
