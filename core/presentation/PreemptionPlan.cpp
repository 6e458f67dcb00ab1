#include "presentation/PreemptionPlan.h"

#include "diagnosis/PreemptionCause.h"
#include "diagnosis/Ranking.h"
#include "diagnosis/Summary.h"
#include "model/Fields.h"

namespace schedscope {

namespace {

Text whyNoPlan(const Story& story) {
    const Decision& decision = *story.decision;
    if (!decision.feasible.empty()) {
        return Text::tr("%1 fits without evicting anything.", decision.pod.key());
    }
    const std::optional<Status>& search = decision.preemptionStatus;
    return !search
               ? Text::tr("Preemption does not run for this pod.")
               : Text::join({story.diagnosis ? whyNotByPreemption(*story.diagnosis) : Text(), search->reason}, "\n");
}

} // namespace

Text describePreemption(const Story& story) {
    const Decision& decision = *story.decision;
    return decision.preemption ? whomItEvicts(decision, *decision.preemption) : whyNoPlan(story);
}

CandidateSummary CandidateSummary::of(const Story& story, std::size_t position) {
    const Preemption::Candidate& candidate = story.candidates[position];
    const bool isChosen = position == 0;
    return {.node = story.decision->nameOf(candidate.node),
            .budgetViolations = candidate.pdbViolations,
            .highestPriority = candidate.rank[static_cast<std::size_t>(Preemption::Criterion::HighestPriority)],
            .victimCount = candidate.victimCount,
            .isChosen = isChosen,
            .tieBreak = isChosen ? Text::tr("chosen") : describeLoss(story.candidates.front(), candidate)};
}

PreemptionPlan PreemptionPlan::of(const Decision& decision, const Preemption::Candidate& candidate) {
    PreemptionPlan plan{.node = decision.nameOf(candidate.node), .victims = decision.preemption->victimsOf(candidate)};
    const std::vector<const Pod*> evicted = victimPods(*decision.preemption, candidate);
    for (const Symbol& resource : Room::resourcesAtStake(decision, candidate.node)) {
        plan.rooms.push_back(
            {Room::of(decision, candidate.node, resource), Room::of(decision, candidate.node, resource, evicted)});
    }
    for (const Resident& resident : decision.cluster->occupancy().residents(candidate.node)) {
        if (!contains(evicted, resident.pod)) {
            std::vector<Text>& staying = resident.priority < decision.pod.priority ? plan.reprieved : plan.outOfReach;
            staying.push_back(Text::tr("%1 (%2)", resident.pod->key(), resident.priority));
        }
    }
    return plan;
}

} // namespace schedscope
