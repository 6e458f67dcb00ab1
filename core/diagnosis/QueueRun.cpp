#include "diagnosis/QueueRun.h"

namespace schedscope {

QueueRun::QueueRun(const Scheduler& judge, ClusterPtr before)
    : scheduler(judge), start(std::move(before)), result_(placeTogether(scheduler, start, scheduler.queue(*start))) {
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
            const std::size_t slash = victim.find('/');
            if (const Pod* evicted =
                    start->find<Pod>(Symbol(victim.substr(0, slash)), Symbol(victim.substr(slash + 1)))) {
                builder.put(revised(*evicted, evicted->document));
            }
        }
    }
    return builder.build();
}

} // namespace schedscope
