#include "analysis/Judge.h"

#include "analysis/Gaps.h"
#include "analysis/Summary.h"
#include "model/ClusterBuilder.h"

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

namespace schedscope {
namespace {

std::shared_ptr<Trace> judgeWithoutItself(const Scheduler& scheduler, const ClusterPtr& cluster, const Pod& pod) {
    ClusterBuilder builder(*cluster);
    const ObjectPtr unbound = revised(pod, pod.document.with({"spec", "nodeName"}, {})
                                               .with({"status", "phase"}, "Pending")
                                               .with({"status", "nominatedNodeName"}, {}));
    builder.put(unbound);
    auto trace = scheduler.judge(builder.build(), static_cast<const Pod&>(*unbound));
    const Text bypass = bypassReason(pod);
    const Text where = bypass.empty() ? Text::tr("It is bound to %1.", pod.nodeName)
                                      : Text::tr("It bypassed the scheduler to reach %1: %2.", pod.nodeName, bypass);
    trace->preface = Text::tr("%1 Judged now, without itself:", where);
    return trace;
}

} // namespace

std::shared_ptr<Trace> judge(const Scheduler& scheduler, const ClusterPtr& cluster, const Pod& pod) {
    auto trace = pod.nodeName.empty() ? scheduler.judge(cluster, pod) : judgeWithoutItself(scheduler, cluster, pod);
    const std::vector<Doubt> gaps = gapsAffecting(*trace);
    trace->doubts.insert(trace->doubts.begin(), gaps.begin(), gaps.end());
    return trace;
}

void addDoubts(std::vector<Doubt>& all, std::span<const Doubt> doubts) {
    std::ranges::copy_if(doubts, std::back_inserter(all),
                         [&](const Doubt& doubt) { return std::ranges::count(all, doubt) == 0; });
}

std::chrono::duration<double> judgeEach(const Scheduler& scheduler, const ClusterPtr& cluster,
                                        std::span<const Pod* const> pods,
                                        const std::function<void(const TracePtr&)>& take) {
    const auto batchSize = 4 * static_cast<std::size_t>(tbb::this_task_arena::max_concurrency());
    std::vector<TracePtr> traces(batchSize);
    std::chrono::duration<double> elapsed{};
    while (!pods.empty()) {
        const std::size_t count = std::min(batchSize, pods.size());
        const auto start = std::chrono::steady_clock::now();
        tbb::parallel_for(std::size_t{0}, count, [&](std::size_t index) {
            traces[index].reset(); // First, so that the next cycle reuses its memory.
            traces[index] = judge(scheduler, cluster, *pods[index]);
        });
        elapsed += std::chrono::steady_clock::now() - start;
        std::for_each_n(traces.begin(), count, take);
        pods = pods.subspan(count);
    }
    return elapsed;
}

} // namespace schedscope
