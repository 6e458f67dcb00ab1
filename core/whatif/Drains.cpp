#include "whatif/Drains.h"

#include "admission/Daemons.h"
#include "model/Conditions.h"
#include "model/Fields.h"
#include "whatif/Budgets.h"

namespace schedscope {

namespace {

/// The eviction API, for one wave of evictions.
class EvictionGate {
public:
    explicit EvictionGate(const Cluster& cluster) : cluster_(cluster) {}

    /// Nothing if the pod may go, and then its budget is charged.
    std::optional<HeldPod> refusalOf(const Pod& pod) {
        if (pod.terminating || pod.finished || (pod.document["status"]["phase"].text() == "Pending" && !isReady(pod))) {
            return std::nullopt;
        }
        std::vector<const DisruptionBudget*> budgets = cluster_.byIndex<DisruptionBudget>(pod.ns);
        std::erase_if(budgets, [&](const DisruptionBudget* each) { return !each->selector.matches(pod.labels); });
        if (budgets.empty() || (budgets.size() == 1 && charge(*budgets.front(), pod))) {
            return std::nullopt;
        }
        HeldPod held = budgets.size() == 1
                           ? heldBy(*budgets.front())
                           : HeldPod{{},
                                     Text::tr("It is under the budgets %1, and no such pod can be evicted.",
                                              Text::list(textsOf(budgets, &Object::name))),
                                     Text::tr("Let only one budget select it")};
        held.pod = pod.id();
        std::ranges::transform(budgets, std::back_inserter(held.budgets), &Object::key);
        return held;
    }

private:
    BudgetStatus& statusOf(const DisruptionBudget& budget) {
        const auto [entry, isNew] = statuses_.try_emplace(&budget);
        if (isNew) {
            entry->second = BudgetStatus::of(budget, cluster_);
        }
        return entry->second;
    }

    bool charge(const DisruptionBudget& budget, const Pod& pod) {
        BudgetStatus& status = statusOf(budget);
        const bool isHealthy = !status.cannotCount && status.desired > 0 && status.healthy >= status.desired;
        if (!isReady(pod) &&
            (isHealthy || budget.document["spec"]["unhealthyPodEvictionPolicy"].text() == "AlwaysAllow")) {
            return true;
        }
        if (status.allowed == 0) {
            return false;
        }
        --status.allowed;
        return true;
    }

    HeldPod heldBy(const DisruptionBudget& budget) {
        const BudgetStatus& status = statusOf(budget);
        if (status.cannotCount) {
            return {{},
                    Text::tr("The budget %1 cannot count the replicas of its pods' controller.", budget.name),
                    Text::tr("Give the budget a whole number as minAvailable")};
        }
        if (status.healthy < status.expected) {
            return {{},
                    Text::tr("The budget %1 needs %2 healthy, and has only %3 of %4.", budget.name, status.desired,
                             status.healthy, status.expected),
                    Text::tr("Get its other pods running first")};
        }
        const bool isAboutMost = budget.document["spec"].has("maxUnavailable");
        return {{},
                Text::tr("The budget %1 allows no disruption: it needs %2 healthy, and has %3.", budget.name,
                         status.desired, status.healthy),
                isAboutMost ? Text::tr("Let the budget allow a maxUnavailable of 1")
                            : Text::tr("Add a replica, or lower the budget's minAvailable")};
    }

    const Cluster& cluster_;
    std::map<const DisruptionBudget*, BudgetStatus> statuses_;
};

/// Those that are still on their nodes. They are no longer marked.
std::vector<const Pod*> takeEvictees(Editor& editor) {
    std::vector<const Pod*> pods;
    for (const auto& [name, node] : std::exchange(editor.hypothesis().evictees, {})) {
        if (const Pod* pod = editor.cluster().find<Pod>(name.first, name.second);
            pod != nullptr && pod->nodeName == node) {
            pods.push_back(pod);
        }
    }
    std::ranges::sort(pods, precedes);
    pods.erase(std::unique(pods.begin(), pods.end()), pods.end());
    return pods;
}

} // namespace

void setCordon(Editor& editor, const Symbol& node, bool isCordoned) {
    constexpr std::string_view key = "node.kubernetes.io/unschedulable";
    const Node& old = *editor.cluster().find<Node>(node);
    if (!isCordoned && !editor.cluster().hypothesis().hasFailed(node)) {
        editor.hypothesis().departures.erase(node);
        std::erase_if(editor.hypothesis().evictees, [&](const Hypothesis::Evictee& each) { return each.node == node; });
    }
    if (isCordoned == old.unschedulable) {
        return;
    }
    Document taints =
        filterList(old.document["spec"]["taints"], [&](const Document& taint) { return taint["key"].text() != key; });
    if (isCordoned) {
        taints = taints.withAppended({}, Document::mapping({{"key", key}, {"effect", "NoSchedule"}}));
    }
    editor.update(revised(old, old.document),
                  old.document.with({"spec", "unschedulable"}, isCordoned ? Document(true) : Document())
                      .with({"spec", "taints"}, taints));
}

void beginDrain(Editor& editor, const Symbol& node, const LabelSelector& podSelector) {
    setCordon(editor, node, true);
    Hypothesis& hypothesis = editor.hypothesis();
    if (!hypothesis.givesUp(node)) {
        hypothesis.departures.edit(node) = Hypothesis::Departure::Drained;
    }
    for (const Pod* pod : editor.cluster().byIndex<Pod>(node)) {
        if (podSelector.matches(pod->labels) && !isDaemon(*pod) && !isMirror(*pod)) {
            hypothesis.evictees.push_back({pod->id(), node});
        }
    }
}

std::vector<HeldPod> continueDrains(Editor& editor) {
    std::vector<HeldPod> held;
    std::vector<const Pod*> leaving;
    std::vector<Hypothesis::Evictee> staying;
    EvictionGate gate(editor.cluster());
    for (const Pod* pod : takeEvictees(editor)) {
        if (auto refusal = gate.refusalOf(*pod)) {
            held.push_back(std::move(*refusal));
            staying.push_back({pod->id(), pod->nodeName});
        } else {
            leaving.push_back(pod);
        }
    }
    editor.hypothesis().evictees = std::move(staying);
    editor.evict(std::move(leaving));
    return held;
}

void forceDrains(Editor& editor) {
    editor.evict(takeEvictees(editor));
}

} // namespace schedscope
