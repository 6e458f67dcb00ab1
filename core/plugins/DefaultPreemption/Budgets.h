#pragma once

#include "model/Cluster.h"
#include "model/Workloads.h"

namespace schedscope::plugins {

/// Charges evictions to the PodDisruptionBudgets that cover them, one node at a time.
class BudgetLedger {
public:
    explicit BudgetLedger(const Cluster& cluster);

    bool empty() const { return cover_->links.empty(); }
    /// Gives back what the last node was charged.
    void moveTo(NodeIndex node);
    /// A budget that evicting this resident of the node as well would overdraw.
    const DisruptionBudget* charge(const Resident& resident);

private:
    /// Which budgets cover which pods.
    struct Cover {
        static constexpr std::uint32_t end = UINT32_MAX;
        /// A pod's budgets form a chain.
        struct Link {
            std::uint32_t budget;
            std::uint32_t next;
        };

        explicit Cover(const Cluster& cluster);

        std::vector<const DisruptionBudget*> budgets;
        std::vector<Link> links;
        /// For each resident, node after node, as preemption goes through them.
        std::vector<std::uint32_t> firstLinks;
        std::vector<std::size_t> startOfNode;
    };

    const Cluster& cluster_;
    std::shared_ptr<const Cover> cover_;
    std::vector<std::int64_t> left_;
    std::vector<std::uint32_t> charged_;
    const Resident* firstResident_ = nullptr;
    std::span<const std::uint32_t> firstLinks_;
};

} // namespace schedscope::plugins
