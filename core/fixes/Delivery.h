#pragma once

#include "diagnosis/Remedy.h"
#include "diagnosis/Workload.h"

namespace schedscope::fixes {

/// A change to a workload's pods, as edits and commands.
struct Delivery : Remedy {
    /// How many pods that have a node are replaced.
    std::int64_t restarts = 0;
    /// The patch, for the manifest of `changedObject`.
    Document fragment = {};
};

/// `change` takes a pod or a template. Most of a pod's spec cannot be patched, so the commands aim at the owner, and
/// recreate only a bare pod or a Job. `held` are the pods that it is for. Throws Error where it cannot be done.
Delivery deliver(const Workload& workload, std::span<const Pod* const> held, const Cluster& cluster,
                 const std::function<Document(const Document&)>& change);

} // namespace schedscope::fixes
