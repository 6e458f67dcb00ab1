#pragma once

#include "diagnosis/Account.h"
#include "diagnosis/Cause.h"
#include "diagnosis/Diagnosis.h"
#include "diagnosis/NodeGroups.h"
#include "diagnosis/RecordedMessage.h"
#include "presentation/Verdicts.h"

namespace schedscope {

/// All that there is to tell of one cycle, worked out in advance so that a view only draws it.
struct Story {
    explicit Story(DecisionPtr cycle);

    /// The nodes that one filter is the first to refuse.
    struct Loss {
        NodeIndex nearest{};
        /// Its commonest reason.
        Text reason;
    };

    DecisionPtr decision;
    std::vector<NodeGroup> groups;
    std::optional<Diagnosis> diagnosis;
    Cause cause;
    Account account;
    std::vector<FunnelStage> funnel;
    /// For each stage of the funnel.
    std::vector<Loss> losses;
    std::vector<RecordedMessage> recordedMessages;
    PerNode<Standing> standings;

    /// All nodes: those that fit by their score, then the narrowest miss.
    std::vector<NodeIndex> nearestFirst;
    /// The nodes where the pod could preempt, the chosen one first.
    std::vector<Preemption::Candidate> candidates;
};

using StoryPtr = std::shared_ptr<const Story>;

} // namespace schedscope
