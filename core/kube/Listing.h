#pragma once

#include "kube/Collection.h"
#include "kube/TaskPool.h"
#include "snapshot/Dump.h"

namespace schedscope {

struct Listing {
    /// A kind that is forbidden or not served is left out of the coverage. So is one that fails otherwise, unless it is
    /// nodes or pods, or the client is to write. If pods are forbidden across the cluster, those of `ns` are read.
    /// `progress` may throw Cancelled.
    static Listing take(ApiClient& client, std::span<const Kind> kinds, const Symbol& ns,
                        const Progress& progress = {});

    Dump dump;
    std::vector<Collection> collections;
    /// The thread that listed each collection, which is to watch it too: the allocator gives the memory of an object
    /// that is gone only to the thread that made it.
    std::vector<std::unique_ptr<TaskPool>> threads;
};

std::vector<Kind> everyKind();
/// The kinds that the scheduler's role may watch, which are those that kube-scheduler itself reads.
std::vector<Kind> kindsForScheduling();

} // namespace schedscope
