#include "simulation/Judge.h"

#include "batch/Queues.h"
#include "model/ClusterBuilder.h"
#include "model/Fields.h"
#include "simulation/MissingData.h"

#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include <mutex>

namespace schedscope {
namespace {

/// Volcano's and YuniKorn's pods get their own scheduler's scores. The outcome is still kube-scheduler's.
std::shared_ptr<Trace> runCycle(const Scheduler& scheduler, const ClusterPtr& cluster, const Pod& pod,
                                Precedent* precedent = nullptr) {
    const bool isForeign = scheduler.configuration().findProfile(pod.schedulerName) == nullptr && pod.refusal().empty();
    auto trace = isForeign ? batch::judgeByOwnScheduler(cluster, pod) : nullptr;
    if (!trace) {
        return scheduler.judge(cluster, pod, precedent);
    }
    trace->outcome = Outcome::NoProfile;
    trace->message.clear();
    return trace;
}

std::shared_ptr<Trace> judgeWithoutItself(const Scheduler& scheduler, const ClusterPtr& cluster, const Pod& pod) {
    ClusterBuilder builder(*cluster);
    const ObjectPtr unbound = revised(pod, pod.document.with({"spec", "nodeName"}, {})
                                               .with({"status", "phase"}, "Pending")
                                               .with({"status", "nominatedNodeName"}, {}));
    builder.put(unbound);
    builder.remove(Kind::ResourceClaim, pod.ns, pod.extendedResourceClaim());
    auto trace = runCycle(scheduler, builder.build(), static_cast<const Pod&>(*unbound));
    trace->boundPod = PodPtr(cluster, &pod);
    return trace;
}

} // namespace

std::shared_ptr<Trace> judge(const Scheduler& scheduler, const ClusterPtr& cluster, const Pod& pod,
                             Precedent* precedent) {
    auto trace = pod.nodeName.empty() ? runCycle(scheduler, cluster, pod, precedent)
                                      : judgeWithoutItself(scheduler, cluster, pod);
    const std::vector<Doubt> gaps = doubtsFromMissingData(*trace);
    trace->doubts.insert(trace->doubts.begin(), gaps.begin(), gaps.end());
    return trace;
}

void addDoubts(std::vector<Doubt>& all, std::span<const Doubt> doubts) {
    std::ranges::copy_if(doubts, std::back_inserter(all),
                         [&](const Doubt& doubt) { return std::ranges::count(all, doubt) == 0; });
}

std::chrono::duration<double> judgeEach(const Scheduler& scheduler, const ClusterPtr& cluster,
                                        std::span<const Pod* const> pods, const Digest& digest) {
    using Clock = std::chrono::steady_clock;
    std::mutex mutex;
    int running = 0;
    Clock::duration elapsed{};
    Clock::time_point busySince;
    const auto begin = [&] {
        const std::lock_guard lock(mutex);
        if (running++ == 0) {
            busySince = Clock::now();
        }
    };
    const auto end = [&] {
        const std::lock_guard lock(mutex);
        if (--running == 0) {
            elapsed += Clock::now() - busySince;
        }
    };

    std::size_t next = 0;
    const auto hand = [&](tbb::flow_control& flow) {
        if (next == pods.size()) {
            flow.stop();
        }
        return next++;
    };
    const auto run = [&](std::size_t position) {
        begin();
        const TracePtr trace = judge(scheduler, cluster, *pods[position]);
        end();
        return digest(trace);
    };
    using tbb::filter_mode;
    using Rest = std::function<void()>;
    // With room to run ahead, one slow cycle does not hold up the other threads.
    const std::size_t mostUnderWay = 32 + 2 * static_cast<std::size_t>(tbb::this_task_arena::max_concurrency());
    tbb::parallel_pipeline(
        mostUnderWay, tbb::make_filter<void, std::size_t>(filter_mode::serial_in_order, hand) &
                          tbb::make_filter<std::size_t, Rest>(filter_mode::parallel, run) &
                          tbb::make_filter<Rest, void>(filter_mode::serial_in_order, [](const Rest& rest) { rest(); }));
    return elapsed;
}

Text bypassReason(const Pod& pod) {
    if (isMirror(pod)) {
        return Text::tr("a static pod, which the kubelet runs by itself");
    }
    return pod.bypassedScheduler ? Text::tr("its manifest sets nodeName") : Text();
}

} // namespace schedscope
