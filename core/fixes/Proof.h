#pragma once

#include "diagnosis/Remedy.h"
#include "fixes/Fixes.h"
#include "fixes/WorkBudget.h"
#include "simulation/Placing.h"
#include "whatif/WhatIf.h"

namespace schedscope::fixes {

/// Some remedies, applied together to a copy of the cluster, and the pod's cycle there.
class Proof {
public:
    /// Throws Error where an edit is refused, or takes the pod away.
    /// Each of its cycles, now and later, is charged to `budget`.
    Proof(const Scheduler& scheduler, const Trace& start, std::span<const Remedy> remedies, WorkBudget& budget);

    const Trace& trace() const { return *trace_; }
    /// The pod is placed, on `wantedNode` if that is set, and so is every pod that had to make way.
    bool holds(const Symbol& wantedNode) const;
    Fix asFix() const;

private:
    TracePtr judge(const ClusterPtr& cluster, const Pod& pod) const;
    /// Nothing if the budget ran out.
    std::optional<PlacingResult> place(std::span<const Pod* const> pods) const;
    std::vector<const Pod*> displacedPods() const;
    Text aboutSiblings() const;
    Text aboutNewcomers() const;

    const Scheduler& scheduler_;
    const Trace& start_;
    WorkBudget& budget_;
    /// All the remedies as one.
    Remedy whole_;
    bool isDangerous_ = false;
    std::vector<EditRecord> records_;
    TracePtr trace_;
};

int harmOf(std::span<const Remedy> remedies);

} // namespace schedscope::fixes
