#include "plugins/DefaultPreemption/Budgets.h"

#include "model/Fields.h"

namespace schedscope::plugins {

BudgetLedger::BudgetLedger(const Cluster& cluster) : stopsAtFirst_(cluster.release().firstBrokenBudgetEndsCharge) {
    for (const DisruptionBudget* budget : cluster.all<DisruptionBudget>()) {
        // Preemption, unlike eviction, takes an empty selector to cover nothing, and spares no pod without labels.
        if (budget->selector.requirements.empty()) {
            continue;
        }
        for (const Cohort& cohort : cluster.placedPods().selectedBy(budget->selector, budget->ns)) {
            for (const Placement& member :
                 cohort.exemplar.labels.empty() ? std::span<const Placement>() : cohort.members) {
                if (budget->disruptedPods.empty() || !contains(budget->disruptedPods, member.pod->name)) {
                    links_.push_back({accounts_.size(), std::exchange(covering_[member.pod], links_.size())});
                }
            }
        }
        accounts_.push_back({budget, budget->disruptionsAllowed});
    }
}

void BudgetLedger::reset() {
    for (const std::size_t account : charged_) {
        ++accounts_[account].left;
    }
    charged_.clear();
}

const DisruptionBudget* BudgetLedger::charge(const Pod& pod) {
    const auto found = covering_.find(&pod);
    const DisruptionBudget* overdrawn = nullptr;
    for (auto link = found == covering_.end() ? std::nullopt : found->second; link; link = links_[*link].next) {
        Account& account = accounts_[charged_.emplace_back(links_[*link].account)];
        if (--account.left < 0) {
            overdrawn = account.budget;
            if (stopsAtFirst_) {
                break;
            }
        }
    }
    return overdrawn;
}

} // namespace schedscope::plugins
