#pragma once

#include "admission/Owners.h"
#include "diagnosis/Cause.h"
#include "simulation/Simulation.h"

namespace schedscope {

/// What was wrong before an event, and so is not its doing.
struct Baseline {
    static Baseline of(const Simulation& run);
    /// For events that come after the run, whose victims are then a thing of the past.
    static Baseline after(const Simulation& run);

    ClusterPtr cluster;
    std::map<Owner, std::int64_t> waiting;
    std::map<Owner, std::int64_t> preempted = {};
    /// The pods that taints evict, or that need a person, without the event.
    std::set<SymbolPair> troubled = {};
};

/// How an event changes one workload.
struct WorkloadChange {
    Owner owner;
    /// Its pods on nodes that work.
    std::int64_t before = 0;
    std::int64_t after = 0;
    /// How many more of its pods end without a node.
    std::int64_t unplaced = 0;
    /// Each victim, and the pod that preempts it.
    std::vector<std::pair<std::string, std::string>> preempted = {};
    /// The old pods that its rollout never gets to.
    std::int64_t outdated = 0;
    /// Null until `Counsel` has been asked.
    std::shared_ptr<const Cause> cause = {};
    Text firstFix = {};

    /// How many of its pods are left without a node or preempted.
    std::int64_t strandedPods() const { return std::max(unplaced, std::ssize(preempted)); }
};

/// What an event breaks and mends, by workload.
struct Impact {
    /// `run` is the simulation that follows the edits.
    static Impact of(const Baseline& baseline, std::span<const EditRecord> edits, const Simulation& run);

    /// No workload is stranded, no drain blocked, and no pod lost or left to a person.
    bool isHarmless() const { return stranded.empty() && blocked.empty() && lost.empty() && needPerson.empty(); }

    /// The worst first.
    std::vector<WorkloadChange> stranded;
    /// Those that end with fewer pods waiting.
    std::vector<WorkloadChange> helped;
    /// How many other workloads have pods that move or are new, and all find a node.
    std::size_t unharmed = 0;
    std::vector<HeldPod> blocked;
    std::vector<std::string> slowingBudgets;
    std::vector<SymbolPair> evicted;
    std::vector<SymbolPair> lost;
    std::vector<HeldPod> needPerson;
    /// Workloads whose pods were all on nodes that failed, so that none serves for a while.
    std::vector<Owner> down;
    /// By pool, the nodes that the autoscalers add.
    std::map<Symbol, std::size_t> addedNodes;
    std::vector<Doubt> doubts;
};

/// How many of its pods are on nodes that work.
std::int64_t countServing(const Owner& owner, const Cluster& cluster);

} // namespace schedscope
