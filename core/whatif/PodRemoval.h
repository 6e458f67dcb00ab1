#pragma once

#include "model/ClusterBuilder.h"

namespace schedscope {

/// What controllers do when a pod leaves its node: its budgets are charged, its devices freed, its volumes
/// detached and its ephemeral claims deleted. The pod itself is left to the caller.
void cleanUpAfterPod(ClusterBuilder& builder, const Pod& pod);

} // namespace schedscope
