#pragma once

#include "framework/Scheduler.h"

namespace schedscope {

/// How many more copies of a pod fit without evicting any, each placed as the scheduler would place it.
struct Capacity {
    /// The pod's waiting siblings are not counted as there, so they are among the copies. Throws Error for a
    /// DaemonSet's pod.
    static Capacity of(const Scheduler& scheduler, const Cluster& cluster, const Pod& pod, std::size_t most);

    std::size_t copies = 0;
    /// How many copies each node gets, the most first.
    std::vector<std::pair<Symbol, std::size_t>> nodes;
    /// The cycle of the first copy that was not placed. Null if the count stopped at `most`.
    TracePtr next;
    /// Set instead where its job queue stopped the count.
    Text queueLimit;
    std::vector<Doubt> doubts;
};

/// "7 more copies fit, on 3 nodes."
Text describeCount(const Capacity& capacity);

} // namespace schedscope
