#pragma once

#include "diagnosis/WorkloadStory.h"
#include "framework/Scheduler.h"

namespace schedscope {

/// A change that was applied to a copy of the cluster, after which the workload's pods were placed together.
struct Fix {
    Text title;
    /// Where its first pod then fits, the best first; or where it then preempts.
    std::vector<Symbol> nodes;
    /// For `--edit`.
    std::vector<std::string> edits;
    /// For a shell. Empty if kubectl cannot do all of it.
    std::vector<std::string> commands;
    std::vector<Text> sideEffects;

    /// How many of the pods without a node get one.
    std::size_t places = 0;
    std::size_t of = 0;
    /// Every pod that is preempted or deleted, as "namespace/name".
    std::vector<std::string> evicts;
    /// How many of the workload's running pods are replaced.
    std::int64_t restarts = 0;

    /// What would undo the commands, and the change as YAML for its source.
    Text managedBy;
    std::string fragment;

    int harm = 0;
    /// It harms others, or makes something up.
    bool isLastResort = false;
    /// It defeats a safeguard or loses data.
    bool isDangerous = false;
    /// Set where the proof is that a job queue then lets it in.
    Text admission = {};
};

/// "Places 3 of 12 pods. Restarts 2 running pods."
Text describeProof(const Fix& fix);

struct Advice {
    /// The real remedy where it cannot be tried on a copy. It comes first.
    std::vector<UntriedRemedy> untried;
    /// Those that place all pods first, and then the least harmful.
    std::vector<Fix> fixes;
    std::vector<Fix> lastResorts;
    /// Why there is no fix.
    Text note;
    /// Why a better fix may have been missed.
    std::vector<Doubt> doubts;
};

/// The first thing to do, in a few words. Empty if there is nothing.
Text describeFirstFix(const Advice& advice);

struct FixRequest {
    /// Get the pod onto this node. Throws Error if there is none of that name.
    Symbol wantedNode = {};
    /// Stop at the best fix.
    bool wantsOnlyFirst = false;
    /// Called between trials, and may throw Cancelled.
    std::function<void()> pause = {};
};

/// Searches for changes that place the pod and the rest of its workload.
Advice findFixes(const Scheduler& scheduler, const TracePtr& trace, const FixRequest& request = {});
Advice findFixes(const QueueRun& run, const WorkloadStory& story, const FixRequest& request = {});

} // namespace schedscope
