#pragma once

#include "presentation/Room.h"
#include "presentation/Story.h"

namespace schedscope {

/// Whom the pod evicts, or else why it evicts nobody.
Text describePreemption(const Story& story);

/// One line in the list of nodes where the pod could preempt.
struct CandidateSummary {
    /// `position` is in `Story::candidates`.
    static CandidateSummary of(const Story& story, std::size_t position);

    Symbol node;
    std::int64_t budgetViolations = 0;
    std::int64_t highestPriority = 0;
    std::size_t victimCount = 0;
    bool isChosen = false;
    /// "chosen", or the tie-break that it loses.
    Text tieBreak;
};

/// What preempting on one node would do: who goes, who stays, and what room that leaves.
struct PreemptionPlan {
    struct RoomChange {
        Room before;
        Room after;
    };

    static PreemptionPlan of(const Decision& decision, const Preemption::Candidate& candidate);

    Symbol node;
    std::vector<Preemption::Victim> victims;
    /// One for each resource that the pod lacks there.
    std::vector<RoomChange> rooms;
    /// The pods that stay, each as "namespace/name (priority)". The reprieved have a lower priority than the pod, but
    /// it fits beside them. The others cannot be evicted for it.
    std::vector<Text> reprieved;
    std::vector<Text> outOfReach;
};

} // namespace schedscope
