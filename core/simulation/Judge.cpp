#include "simulation/Judge.h"

#include "batch/Queues.h"
#include "model/ClusterBuilder.h"
#include "model/Fields.h"
#include "model/Parallel.h"
#include "simulation/MissingData.h"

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

    forEachThenInOrder(pods.size(), [&](std::size_t position) {
        begin();
        const TracePtr trace = judge(scheduler, cluster, *pods[position]);
        end();
        return digest(trace);
    });
    return elapsed;
}

Text bypassReason(const Pod& pod) {
    if (isMirror(pod)) {
        return Text::tr("a static pod, which the kubelet runs by itself");
    }
    return pod.bypassedScheduler ? Text::tr("its manifest sets nodeName") : Text();
}

} // namespace schedscope
