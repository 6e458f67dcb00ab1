#include "autoscaling/Model.h"

#include "model/Names.h"
#include "model/Workloads.h"
#include "whatif/Budgets.h"

namespace schedscope::autoscaling {

std::vector<Symbol> lostZonesOf(const Cluster& cluster) {
    if (!cluster.isWhatIf()) {
        return {};
    }
    std::map<Symbol, bool> isLost;
    for (const NodeIndex index : cluster.nodes().all()) {
        const Node& node = cluster.nodes()[index];
        if (const Symbol* zone = node.labels.find(names::zone)) {
            isLost.try_emplace(*zone, true).first->second &= cluster.hypothesis().hasFailed(node.name);
        }
    }
    std::vector<Symbol> zones;
    for (const auto& [zone, lost] : isLost) {
        if (lost) {
            zones.push_back(zone);
        }
    }
    return zones;
}

const Object* budgetHolding(const Pod& pod, const Cluster& cluster) {
    for (const auto* budget : cluster.byIndex<DisruptionBudget>(pod.ns)) {
        if (budget->selector.matches(pod.labels) && BudgetStatus::of(*budget, cluster).allowed == 0) {
            return budget;
        }
    }
    return nullptr;
}

} // namespace schedscope::autoscaling
