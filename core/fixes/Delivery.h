#pragma once

#include "diagnosis/Remedy.h"

namespace schedscope::fixes {

/// Turns a change of a pod's spec into edits and commands. Most of that spec cannot be patched, so they aim at
/// the owner, and recreate only a bare pod.
Remedy deliver(const Pod& pod, const Cluster& cluster, const Remedy::SpecChange& change);

} // namespace schedscope::fixes
