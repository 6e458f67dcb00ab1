#include "diagnosis/PreemptionCause.h"

#include "diagnosis/Ranking.h"

namespace schedscope {

namespace {

Text brokenBudgets(const Preemption& plan) {
    std::set<const DisruptionBudget*, decltype(&precedes)> budgets(precedes);
    for (const Preemption::Victim& victim : plan.victimsOf(plan.best.front())) {
        if (victim.brokenBudget != nullptr) {
            budgets.insert(victim.brokenBudget);
        }
    }
    const auto describe = [](const DisruptionBudget* each) {
        return Text::tr("%1 (%2 disruptions allowed)", each->key(), each->disruptionsAllowed);
    };
    return budgets.empty() ? Text()
                           : Text::tr("That breaks the PodDisruptionBudget %1, as every candidate breaks one.",
                                      Text::list(textsOf(budgets, describe)));
}

} // namespace

Cause causeOfPreempting(const Decision& decision, const Preemption& plan) {
    const Preemption::Candidate& chosen = plan.best.front();
    const std::vector<const Pod*> victims = victimPods(plan, chosen);
    Cause cause{CauseCode::Preempting,
                Text::tr("It would evict %1 from %2.", podListText(victims), decision.nameOf(chosen.node))};
    cause.note(brokenBudgets(plan));
    if (plan.decidedBy) {
        cause.note(
            Text::tr("That node is the best of %1, because %2.", plan.candidates.size(), describe(*plan.decidedBy)));
    }
    if (plan.candidates.size() > plan.candidatesWanted) {
        cause.note(
            Text::tr("The real scheduler stops at about %1 candidates, drawn at random, so it may choose another.",
                     plan.candidatesWanted));
    }
    for (const Pod* victim : victims) {
        cause.link(*victim, Text::tr("Its priority of %1 is below %2.", victim->priority, decision.pod.priority));
    }
    return cause;
}

Text whyNotByPreemption(const Diagnosis& diagnosis) {
    const Decision& decision = diagnosis.decision;
    if (!decision.preemptionStatus || decision.preemption || diagnosis.awaited || diagnosis.stall ||
        decision.preFilterFailure.isFailure()) {
        return {};
    }
    // A few of the closest nodes tell as much as thousands.
    const NodeSpan nodes = diagnosis.scope().first(std::min<std::size_t>(diagnosis.scope().size(), 50));
    if (!PodsInTheWay::find(decision, nodes, [](const Pod&) { return true; })) {
        return {};
    }
    if (!decision.preemptionStatus->detail.empty()) {
        return decision.preemptionStatus->detail;
    }
    return PodsInTheWay::find(decision, nodes, [&](const Pod& pod) { return pod.priority <= decision.pod.priority; })
               ? Text::tr("It cannot preempt, as the pods in its way have the same priority.")
               : Text::tr("It cannot preempt, as the pods in its way have a higher priority.");
}

} // namespace schedscope
