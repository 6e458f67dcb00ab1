#include "presentation/PreemptionPlan.h"

#include "diagnosis/Ranking.h"
#include "diagnosis/Summary.h"
#include "model/Fields.h"

namespace schedscope {

namespace {

Text whyNoPlan(const Story& story) {
    const Trace& trace = *story.trace;
    if (!trace.feasible.empty()) {
        return Text::tr("%1 fits without evicting anything.", trace.pod.key());
    }
    const Step* step = trace.findStep(Point::PostFilter, "DefaultPreemption");
    return step == nullptr
               ? Text::tr("Preemption does not run for this pod.")
               : Text::join({story.diagnosis ? aboutPreemption(*story.diagnosis) : Text(), step->status.reason}, "\n");
}

} // namespace

Text describePreemption(const Story& story) {
    const Trace& trace = *story.trace;
    return trace.preemption ? whomItEvicts(trace, *trace.preemption) : whyNoPlan(story);
}

CandidateSummary CandidateSummary::of(const Story& story, std::size_t position) {
    const Preemption::Candidate& candidate = story.candidates[position];
    const bool isChosen = position == 0;
    return {.node = story.trace->nameOf(candidate.node),
            .budgetViolations = candidate.pdbViolations,
            .highestPriority = candidate.rank[static_cast<std::size_t>(Preemption::Criterion::HighestPriority)],
            .victimCount = candidate.victimCount,
            .isChosen = isChosen,
            .tieBreak = isChosen ? Text::tr("chosen") : describeLoss(story.candidates.front(), candidate)};
}

PreemptionPlan PreemptionPlan::of(const Trace& trace, const Preemption::Candidate& candidate) {
    PreemptionPlan plan{.node = trace.nameOf(candidate.node), .victims = trace.preemption->victimsOf(candidate)};
    const std::vector<const Pod*> evicted = victimPods(*trace.preemption, candidate);
    for (const Symbol& resource : Room::resourcesAtStake(trace, candidate.node)) {
        plan.rooms.push_back(
            {Room::of(trace, candidate.node, resource), Room::of(trace, candidate.node, resource, evicted)});
    }
    for (const Resident& resident : trace.cluster->occupancy().residents(candidate.node)) {
        if (!contains(evicted, resident.pod)) {
            std::vector<Text>& staying = resident.priority < trace.pod.priority ? plan.reprieved : plan.outOfReach;
            staying.push_back(Text::tr("%1 (%2)", resident.pod->key(), resident.priority));
        }
    }
    return plan;
}

} // namespace schedscope
