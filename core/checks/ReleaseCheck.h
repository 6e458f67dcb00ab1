#pragma once

#include "checks/Rehearsal.h"
#include "snapshot/Dump.h"

namespace schedscope {

/// Applies the manifests as an upgrade of what runs. There is a check for each of their workloads, and for each other
/// workload that they break. Throws Error for a manifest that kubectl would refuse.
std::vector<Check> checkRelease(const Rehearsal& rehearsal, Dump manifests, const Symbol& defaultNamespace);

} // namespace schedscope
