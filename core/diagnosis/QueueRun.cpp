#include "diagnosis/QueueRun.h"
#include "batch/Queues.h"

namespace schedscope {

QueueRun::QueueRun(const Scheduler& judge, const ClusterPtr& before)
    : QueueRun(judge, before, placeTogether(judge, before, judge.queue(*before))) {}

QueueRun QueueRun::ofSettled(const Scheduler& judge, const ClusterPtr& cluster) {
    return {judge, cluster, {.cluster = cluster}};
}

QueueRun::QueueRun(const Scheduler& judge, ClusterPtr before, PlacingResult result)
    : scheduler(judge), start(std::move(before)), result_(std::move(result)) {
    for (const PlacingResult::Step& step : result_.steps) {
        if (step.outcome == Outcome::Schedulable) {
            placed_.insert(step.pod);
        } else if (!step.victims.empty()) {
            std::ranges::copy(step.victims, std::back_inserter(victims_[step.pod]));
        }
    }
}

std::span<const std::string> QueueRun::victimsOf(const Pod& pod) const {
    const auto found = victims_.find(pod.key());
    return found == victims_.end() ? std::span<const std::string>() : found->second;
}

const ScaleUp& QueueRun::scaleUp() const {
    constexpr std::size_t mostNodes = 500;
    std::call_once(scaleUp_->once, [this] {
        scaleUp_->value =
            result_.steps.empty() ? ScaleUp{end()} : ScaleUp::of(scheduler, end(), scheduler.queue(*end()), mostNodes);
    });
    return scaleUp_->value;
}

const batch::Round& QueueRun::queued() const {
    std::call_once(queued_->once, [this] { queued_->value = batch::roundOf(start); });
    return *queued_->value;
}

const QueueRun& QueueRun::afterQueues() const {
    std::call_once(afterQueues_->once, [this] {
        const ClusterPtr after = batch::afterRound(start);
        afterQueues_->value = std::make_shared<const QueueRun>(scheduler, after ? after : start);
    });
    return *afterQueues_->value;
}

ClusterPtr QueueRun::endWithout(const Workload& workload) const {
    const auto own = static_cast<std::size_t>(
        std::ranges::count_if(workload.waiting, [this](const Pod* pod) { return places(*pod); }));
    if (own == 0 || own == placed_.size()) {
        return own == 0 ? end() : start;
    }
    ClusterBuilder builder(*end());
    for (const Pod* pod : workload.waiting) {
        builder.put(revised(*pod, pod->document));
        for (const std::string_view victim : victimsOf(*pod)) {
            const auto [ns, name] = splitKey(victim);
            if (const Pod* evicted = start->find<Pod>(ns, name)) {
                builder.put(revised(*evicted, evicted->document));
            }
        }
    }
    return builder.build();
}

} // namespace schedscope
