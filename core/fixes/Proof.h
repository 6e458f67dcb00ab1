#pragma once

#include "diagnosis/Workload.h"
#include "fixes/Delivery.h"
#include "fixes/Fixes.h"
#include "fixes/WorkBudget.h"
#include "simulation/Placing.h"
#include "whatif/WhatIf.h"

namespace schedscope::fixes {

/// What all the proofs of one search share.
struct Problem {
    /// It places each pod by itself, which shows what is in the way of the first that finds no node.
    Scheduler scheduler;
    /// The one that keeps the pod's gang together. Null if it has none.
    const Scheduler* withGangs;
    /// The cycle of a pod that is held. The edits are played on its cluster.
    const Trace& start;
    Workload workload;
    /// Set if the pod is to go to this node, and its siblings do not matter.
    Symbol wantedNode;
    WorkBudget budget;

    /// The pods that are to be placed: all of the workload, and of its gang, that have no node.
    std::vector<const Pod*> heldPods(const Workload& of, const Cluster& cluster) const;
};

/// Some remedies, applied together to a copy of the cluster, and the workload's pods placed together there.
class Proof {
public:
    /// Throws Error where an edit is refused, or takes the pods away.
    Proof(Problem& problem, std::span<const Remedy> remedies);

    /// The cycle of the first pod that is still held, once those that fit have their nodes. Null if none is held.
    const TracePtr& obstacle() const { return obstacle_; }
    /// That pod, and the others that are left.
    const std::vector<SymbolPair>& podsLeft() const { return podsLeft_; }
    std::size_t fittingCount() const { return total_ - podsLeft_.size(); }
    /// None of those that fit is placed while they are too few for their gang.
    std::size_t placedCount() const { return isGangShort_ ? 0 : fittingCount(); }
    bool evictsOthers() const { return !victims_.empty(); }
    /// It has not just made another pod the one that waits.
    bool isSound() const { return isSound_; }

    Fix asFix() const;

private:
    void applyRemedies(std::span<const Remedy> remedies);
    void placePods();
    void addNodesFor(std::span<const Pod* const> pods);
    void checkGang(std::span<const Pod* const> pods);
    void noteVictims(const PlacingResult& result, const Workload& workload);
    /// The running pods of a Deployment are replaced too, which takes room of its own.
    void finishRollout(const ClusterPtr& cluster, const Workload& workload, const Pod& exemplar);
    TracePtr judge(const ClusterPtr& cluster, const Pod& pod) const;
    /// Nothing if the budget ran out.
    std::optional<PlacingResult> place(const ClusterPtr& cluster, std::span<const Pod* const> pods) const;
    Text aboutNewcomers() const;

    Problem& problem_;
    /// All the remedies as one.
    Delivery whole_;
    int worstHarm_ = 0;
    std::vector<EditRecord> records_;
    ClusterPtr edited_;
    /// The first pod's cycle, alone on the edited cluster.
    TracePtr first_;
    TracePtr obstacle_;
    std::size_t total_ = 0;
    std::vector<SymbolPair> podsLeft_;
    std::vector<std::string> victims_;
    bool isSound_ = true;
    bool isGangShort_ = false;
    /// One of the remedies lets old pods go before new ones run.
    bool endsStall_ = false;
};

int harmOf(std::span<const Remedy> remedies);

} // namespace schedscope::fixes
