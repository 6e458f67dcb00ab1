#include "whatif/Budgets.h"

#include "admission/Owners.h"
#include "model/Conditions.h"
#include "model/Fields.h"

namespace schedscope {

namespace {

std::vector<const Pod*> podsUnder(const DisruptionBudget& budget, const Cluster& cluster) {
    std::vector<const Pod*> pods;
    for (const Cohort& cohort : cluster.placedPods().selectedBy(budget.selector, budget.ns)) {
        std::ranges::transform(cohort.members, std::back_inserter(pods), &Placement::pod);
    }
    for (const Object* object : cluster.byIndex(Kind::Pod, {})) {
        if (const auto* pod = static_cast<const Pod*>(object);
            pod->ns == budget.ns && budget.selector.matches(pod->labels) && pod->refusal().empty()) {
            pods.push_back(pod);
        }
    }
    return pods;
}

/// The sum of the replicas of the pods' controllers. Nothing if one of them has no such number.
std::optional<std::int64_t> replicasBehind(std::span<const Pod* const> pods, const Cluster& cluster) {
    std::vector<Owner> counted;
    std::int64_t sum = 0;
    for (const Pod* pod : pods) {
        const auto owner = Owner::of(*pod, cluster);
        if (!owner || contains(counted, *owner)) {
            continue;
        }
        if (owner->kind == Kind::Job || owner->kind == Kind::DaemonSet) {
            return std::nullopt;
        }
        counted.push_back(*owner);
        const Document workload = owner->document(cluster);
        sum += workload.isNull() ? std::ssize(owner->pods(cluster)) : workload["spec"]["replicas"].integer(1);
    }
    return sum;
}

BudgetStatus countedStatusOf(const DisruptionBudget& budget, const Cluster& cluster) {
    const std::vector<const Pod*> pods = podsUnder(budget, cluster);
    const Document& most = budget.document["spec"]["maxUnavailable"];
    const Document& least = budget.document["spec"]["minAvailable"];
    const auto expected = !most.isNull() || least.type() == Document::Type::String
                              ? replicasBehind(pods, cluster)
                              : std::optional<std::int64_t>(least.isNull() ? 0 : std::ssize(pods));
    BudgetStatus status{.expected = expected.value_or(0), .cannotCount = !expected};
    status.healthy = std::ranges::count_if(pods, [](const Pod* pod) { return !pod->terminating && isReady(*pod); });
    status.desired = most.isNull()
                         ? readIntOrPercent(least, status.expected, true)
                         : std::max<std::int64_t>(status.expected - readIntOrPercent(most, status.expected, true), 0);
    return status;
}

} // namespace

BudgetStatus BudgetStatus::of(const DisruptionBudget& budget, const Cluster& cluster) {
    BudgetStatus status = countedStatusOf(budget, cluster);
    std::int64_t correction = 0;
    const Cluster& origin = cluster.isWhatIf() ? *cluster.hypothesis().origin : cluster;
    if (const auto* recorded = origin.find<DisruptionBudget>(budget.ns, budget.name);
        recorded != nullptr && recorded->document["spec"] == budget.document["spec"] &&
        recorded->document["status"].has("disruptionsAllowed")) {
        const Document& said = recorded->document["status"];
        const BudgetStatus then = countedStatusOf(*recorded, origin);
        const std::int64_t healthy = said["currentHealthy"].integer(then.healthy);
        const std::int64_t desired = said["desiredHealthy"].integer(then.desired);
        status.expected += said["expectedPods"].integer(then.expected) - then.expected;
        status.healthy += healthy - then.healthy;
        status.desired += desired - then.desired;
        status.cannotCount = conditionOf(*recorded, "DisruptionAllowed")["reason"].text() == "SyncFailed" ||
                             (status.cannotCount && recorded->disruptionsAllowed == 0);
        correction = recorded->disruptionsAllowed > 0 ? recorded->disruptionsAllowed - (healthy - desired)
                                                      : -std::max<std::int64_t>(healthy - desired, 0);
        status.expected = std::max<std::int64_t>(status.expected, recorded->disruptionsAllowed);
    }
    if (!status.cannotCount && status.expected > 0) {
        status.allowed = std::max<std::int64_t>(status.healthy - status.desired + correction, 0);
    }
    return status;
}

} // namespace schedscope
