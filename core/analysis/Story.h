#pragma once

#include "analysis/ClusterWord.h"
#include "analysis/NodeGroups.h"
#include "analysis/Verdicts.h"
#include "analysis/diagnosis/Account.h"
#include "analysis/diagnosis/Diagnosis.h"

namespace schedscope {

/// All that there is to tell of one cycle, worked out in advance so that a view only draws it.
struct Story {
    explicit Story(TracePtr told);

    TracePtr trace;
    std::vector<NodeGroup> groups;
    std::optional<Diagnosis> diagnosis;
    Account account;
    std::vector<FunnelStage> funnel;
    std::vector<ClusterWord> words;
    PerNode<Standing> standings;

    /// All nodes: those that fit by their score, then the narrowest miss.
    std::vector<NodeIndex> nearestFirst;
    /// The chosen one first.
    std::vector<Preemption::Candidate> candidates;
};

} // namespace schedscope
