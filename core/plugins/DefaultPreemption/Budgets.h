#pragma once

#include "model/Cluster.h"
#include "model/Workloads.h"

#include <absl/container/flat_hash_map.h>

namespace schedscope::plugins {

/// Charges evictions to the PodDisruptionBudgets that cover them, one node at a time.
class BudgetLedger {
public:
    explicit BudgetLedger(const Cluster& cluster);

    bool empty() const { return covering_.empty(); }
    /// Gives back what the last node was charged.
    void reset();
    /// A budget that evicting this pod as well would overdraw.
    const DisruptionBudget* charge(const Pod& pod);

private:
    struct Account {
        const DisruptionBudget* budget;
        std::int64_t left;
    };
    /// A pod's accounts form a chain through `links_`.
    struct Link {
        std::size_t account;
        std::optional<std::size_t> next;
    };

    bool stopsAtFirst_;
    std::vector<Account> accounts_;
    std::vector<Link> links_;
    absl::flat_hash_map<const Pod*, std::optional<std::size_t>> covering_;
    std::vector<std::size_t> charged_;
};

} // namespace schedscope::plugins
