#pragma once

#include "autoscaling/Answer.h"
#include "diagnosis/ReplicaGroups.h"
#include "framework/Scheduler.h"
#include "presentation/Comparison.h"
#include "presentation/Verdicts.h"

namespace schedscope {

/// What a list of pods and a pod x node matrix keep of one cycle.
struct OverviewRow {
    const Pod* pod = nullptr;
    Outcome outcome = Outcome::Unschedulable;
    /// Where the pod goes or preempts.
    Symbol node;
    Text headline;
    bool isUncertain = false;
    /// The position of the pod's group in `Overview::groups`.
    std::size_t group = 0;
    VerdictsPtr verdicts;
    /// Null unless it fits no node, and there is an autoscaler.
    autoscaling::AnswerPtr autoscaling;
};

/// Every pod without a node, each judged alone.
struct Overview {
    /// `progress` is told the fraction that is done, and may throw Cancelled.
    static Overview of(const Scheduler& scheduler, const ClusterPtr& cluster,
                       const std::function<void(double)>& progress = {});

    /// Null for a pod that is not in the queue.
    const OverviewRow* rowOf(const SymbolPair& pod) const;

    ClusterPtr cluster;
    /// The pods, in queue order.
    std::vector<OverviewRow> rows;
    ReplicaGroups groups;
};

} // namespace schedscope
