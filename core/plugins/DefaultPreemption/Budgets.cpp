#include "plugins/DefaultPreemption/Budgets.h"

#include "model/Fields.h"

#include <absl/container/flat_hash_map.h>

namespace schedscope::plugins {

BudgetLedger::Cover::Cover(const Cluster& cluster) {
    absl::flat_hash_map<const Pod*, std::uint32_t> firstLinkOf;
    std::vector<Link> chains;
    for (const DisruptionBudget* budget : cluster.all<DisruptionBudget>()) {
        // Preemption, unlike eviction, takes an empty selector to cover nothing, and spares no pod without labels.
        if (budget->selector.requirements.empty()) {
            continue;
        }
        for (const Cohort& cohort : cluster.placedPods().selectedBy(budget->selector, budget->ns)) {
            for (const Placement& member :
                 cohort.exemplar.labels.empty() ? std::span<const Placement>() : cohort.members) {
                if (budget->disruptedPods.empty() || !contains(budget->disruptedPods, member.pod->name)) {
                    std::uint32_t& first = firstLinkOf.try_emplace(member.pod, end).first->second;
                    chains.push_back({static_cast<std::uint32_t>(budgets.size()), std::exchange(first, chains.size())});
                }
            }
        }
        budgets.push_back(budget);
    }
    for (std::size_t node = 0; node < cluster.nodes().size() && !chains.empty(); ++node) {
        startOfNode.push_back(firstLinks.size());
        for (const Resident& resident : cluster.occupancy().residents(static_cast<NodeIndex>(node))) {
            const auto found = firstLinkOf.find(resident.pod);
            firstLinks.push_back(found == firstLinkOf.end() ? end : links.size());
            for (std::uint32_t link = found == firstLinkOf.end() ? end : found->second; link != end;
                 link = chains[link].next) {
                links.push_back({chains[link].budget,
                                 chains[link].next == end ? end : static_cast<std::uint32_t>(links.size() + 1)});
            }
        }
    }
}

BudgetLedger::BudgetLedger(const Cluster& cluster)
    : cluster_(cluster), cover_(cluster.remembered({}, [&] { return Cover(cluster); })), left_(cover_->budgets.size()) {
    std::ranges::transform(cover_->budgets, left_.begin(), &DisruptionBudget::disruptionsAllowed);
}

void BudgetLedger::moveTo(NodeIndex node) {
    std::ranges::for_each(charged_, [this](std::uint32_t budget) { ++left_[budget]; });
    charged_.clear();
    firstResident_ = cluster_.occupancy().residents(node).data();
    firstLinks_ = std::span(cover_->firstLinks).subspan(cover_->startOfNode[positionOf(node)]);
}

const DisruptionBudget* BudgetLedger::charge(const Resident& resident) {
    const DisruptionBudget* overdrawn = nullptr;
    for (std::uint32_t link = firstLinks_[&resident - firstResident_]; link != Cover::end;
         link = cover_->links[link].next) {
        if (const std::uint32_t budget = charged_.emplace_back(cover_->links[link].budget); --left_[budget] < 0) {
            overdrawn = cover_->budgets[budget];
            if (cluster_.release().firstBrokenBudgetEndsCharge) {
                break;
            }
        }
    }
    return overdrawn;
}

} // namespace schedscope::plugins
