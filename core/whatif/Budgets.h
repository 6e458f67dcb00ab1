#pragma once

#include "model/Cluster.h"
#include "model/Workloads.h"

namespace schedscope {

/// What the disruption controller would now write into a budget's status.
struct BudgetStatus {
    /// Where the recorded status differs from the dump's pods, as in a partial dump, that difference is kept.
    static BudgetStatus of(const DisruptionBudget& budget, const Cluster& cluster);

    std::int64_t expected = 0;
    std::int64_t healthy = 0;
    std::int64_t desired = 0;
    std::int64_t allowed = 0;
    /// It counts by replicas, and a controller of its pods has none. Such a budget never allows a disruption.
    bool cannotCount = false;
};

} // namespace schedscope
