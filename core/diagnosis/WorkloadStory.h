#pragma once

#include "diagnosis/Account.h"
#include "diagnosis/stages/Stage.h"

namespace schedscope {

/// A workload, and the first stage that holds some of its pods.
struct WorkloadStory : stages::Hold {
    /// Of any workload, also one that runs.
    static WorkloadStory of(const QueueRun& run, Workload workload);
    /// Of those that are short of pods and that `includes` picks, the worst first.
    static std::vector<WorkloadStory> allShort(const QueueRun& run,
                                               const std::function<bool(const Workload&)>& includes);

    Workload workload;
    /// How many of its waiting pods the whole queue's run places.
    std::int64_t fitTogether = 0;
    std::optional<std::chrono::seconds> age;

    bool passesByItself() const;
    Account account() const;
};

/// Stories that have one root cause, each group in the order of its first.
std::vector<std::vector<const WorkloadStory*>> groupByRoot(std::span<const WorkloadStory> stories);

} // namespace schedscope
