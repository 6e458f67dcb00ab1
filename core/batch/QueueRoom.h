#pragma once

#include "model/Cluster.h"

namespace schedscope::batch {

/// How many copies of a pod its queue lets in, found by playing the queues with them.
struct QueueRoom {
    /// For one job of up to `most` copies, in the place of the pod's own if that waits. Nothing for a pod that is not
    /// Kueue's.
    static std::optional<QueueRoom> inKueue(const Cluster& cluster, const Pod& pod, std::size_t most);
    /// For copies that wait for Volcano or YuniKorn.
    static QueueRoom forWaiting(const ClusterPtr& cluster, std::span<const SymbolPair> copies);

    std::size_t copies = 0;
    /// Why the next one waits. Empty if none does.
    Text limit = {};
    /// The pod as Kueue admits it, with its flavours' labels and tolerations.
    PodPtr admitted = {};
    /// Where Volcano or YuniKorn puts each copy.
    std::vector<Symbol> nodes = {};
};

} // namespace schedscope::batch
