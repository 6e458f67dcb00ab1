#pragma once

#include "simulation/Placing.h"
#include "whatif/WhatIf.h"

#include <absl/container/flat_hash_set.h>

namespace schedscope {

struct SimulationOptions {
    /// Waiting pods that are known to stay so, and are not tried.
    const absl::flat_hash_set<const Pod*>* leftOut = nullptr;
    /// False where the cluster's NoExecute taints are known to have done their work.
    bool playsTaints = true;
    /// Called between rounds, and may throw Cancelled.
    std::function<void()> pause = {};
};

/// The whole queue, played in order on a copy of the cluster until nothing moves. Between rounds the controllers act:
/// they replace victims, make volumes, and go on with drains and rollouts. Then time passes, and tolerations run out.
/// A pod that gets a node is taken to become ready.
struct Simulation {
    static Simulation run(const Scheduler& scheduler, const ClusterPtr& start, const SimulationOptions& options = {});

    using Step = PlacingResult::Step;
    struct Victim {
        PodPtr pod;
        std::string preemptor;
    };

    /// The pods that end without a node, as "namespace/name".
    std::vector<std::string> pending() const;

    /// A pod has one for each preemption and each binding, and one for each run of refusals.
    std::vector<Step> steps;
    /// At the end.
    ClusterPtr cluster;
    std::vector<Victim> preempted;
    /// What the controllers did after the edits. Only `evictions`, `lost` and `needPerson` are filled.
    EditRecord sequel;
    /// The pods that a drain never gets rid of.
    std::vector<HeldPod> blocked;
    /// The budgets that made a drain wait for replacements, and then let it go on.
    std::set<std::string> slowingBudgets;
    /// How many nodes the autoscalers added to each pool, where the cluster's cloud lets them.
    std::map<Symbol, std::size_t> addedNodes;
};

} // namespace schedscope
