#pragma once

#include "diagnosis/Cause.h"
#include "model/Cluster.h"

namespace schedscope {

/// For a pod whose nodeSelector and node affinity leave none of the candidates: the label that none has, and the near
/// miss.
Cause causeOfSelection(const Cluster& cluster, const Pod& pod, NodeSpan candidates);

} // namespace schedscope
