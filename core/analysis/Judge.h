#pragma once

#include "framework/Scheduler.h"

namespace schedscope {

/// One cycle, with the dump's gaps among its doubts. A pod that has a node is judged as if it had none.
std::shared_ptr<Trace> judge(const Scheduler& scheduler, const ClusterPtr& cluster, const Pod& pod);

/// Adds those that `all` lacks.
void addDoubts(std::vector<Doubt>& all, std::span<const Doubt> doubts);

/// Judges each pod alone against the same cluster, on all cores, and hands the traces over in order. Only
/// a few are alive at a time, and `take` runs on any thread. Returns for how long some cycle was running.
std::chrono::duration<double> judgeEach(const Scheduler& scheduler, const ClusterPtr& cluster,
                                        std::span<const Pod* const> pods,
                                        const std::function<void(const TracePtr&)>& take);

} // namespace schedscope
