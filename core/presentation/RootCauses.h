#pragma once

#include "fixes/Fixes.h"

namespace schedscope {

/// One cause and what to do about it.
struct FixReport {
    static FixReport of(const QueueRun& run, const WorkloadStory& story, const FixRequest& request = {});
    static FixReport of(const Scheduler& scheduler, const TracePtr& trace, const FixRequest& request = {});
    /// For a claim or a node by itself.
    static FixReport of(const Object& object, Cause cause);

    Text title;
    /// The pod that stands for the rest, and what kube-scheduler would say of it alone. Empty where there is no pod.
    std::string pod;
    Outcome outcome = Outcome::Schedulable;
    Cause cause;
    Account account;
    std::vector<Doubt> doubts;
    Advice advice;
};

/// Workloads with one root cause, and the first thing to do about it.
struct RootCause {
    /// The search for fixes runs on all cores, and for the first groups only.
    static std::vector<RootCause> allOf(const QueueRun& run, std::span<const WorkloadStory> stories,
                                        const std::function<void()>& pause = {});

    std::vector<const WorkloadStory*> stories;
    /// It ends at the best fix.
    Advice advice;
};

/// "shop/deploy/search: 0 of 8 ready, for 12m"
Text titleOf(const WorkloadStory& story);

/// Why a claim has no volume or a node takes no pods, or else that all is well with it.
Cause causeOfObject(const Scheduler& scheduler, const ClusterPtr& cluster, const Object& claimOrNode);

} // namespace schedscope
