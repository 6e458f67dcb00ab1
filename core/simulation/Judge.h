#pragma once

#include "framework/Scheduler.h"

namespace schedscope {

/// One cycle, with a doubt for what the dump lacks. A pod that has a node is judged as if it had none.
std::shared_ptr<Trace> judge(const Scheduler& scheduler, const ClusterPtr& cluster, const Pod& pod,
                             Precedent* precedent = nullptr);

/// Adds the doubts that `all` lacks.
void addDoubts(std::vector<Doubt>& all, std::span<const Doubt> doubts);

/// Takes from a trace what it needs, on the thread that made it, and gives what is then to be done in the order of
/// the pods. A trace that it does not keep is freed at once, and the next cycle finds its memory in the cache.
using Digest = std::function<std::function<void()>(const TracePtr&)>;

/// Judges each pod alone against the same cluster, on all cores. Returns for how long some cycle was running.
std::chrono::duration<double> judgeEach(const Scheduler& scheduler, const ClusterPtr& cluster,
                                        std::span<const Pod* const> pods, const Digest& digest);

/// For a pod that never went through the scheduler: why not. Empty for any other.
Text bypassReason(const Pod& pod);

} // namespace schedscope
