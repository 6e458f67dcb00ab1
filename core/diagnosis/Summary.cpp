#include "diagnosis/Summary.h"

#include "diagnosis/Insights.h"
#include "diagnosis/NodeGroups.h"
#include "diagnosis/Ranking.h"
#include "diagnosis/RecordedMessage.h"
#include "diagnosis/Refusal.h"
#include "model/AdmissionNote.h"
#include "model/Fields.h"

namespace schedscope {
namespace {

using Weight = Account::Weight;

Text whyItWins(const Trace& trace) {
    const Text winner = trace.nameOf(trace.bestNodes.front());
    if (trace.keepsNomination) {
        return Text::tr("Its nominated node %1 now has room, and wins without scores.", winner);
    }
    if (trace.feasible.size() == 1) {
        return Text::tr("It fits only on %1.", winner);
    }
    if (trace.bestNodes.size() > 1) {
        return Text::tr("%1 tie for best; the real scheduler may choose any of them.",
                        nodeListText(trace, trace.bestNodes));
    }
    const auto ranked = rankByScore(trace);
    const auto lead = [&](const ScoreRun& run) { return run.weighted(ranked[0]) - run.weighted(ranked[1]); };
    return Text::tr("%1 wins with %2 points to the %3 of %4, mostly through %5.", winner, trace.totals[ranked[0]],
                    trace.totals[ranked[1]], trace.nameOf(ranked[1]),
                    std::ranges::max_element(trace.scores, {}, lead)->name);
}

Text samplingNote(const Trace& trace) {
    if (trace.keepsNomination || trace.feasible.size() <= trace.nodesWanted) {
        return {};
    }
    return Text::tr("The real scheduler stops looking once it has found %1 that fit, so it may choose another.",
                    nodesText(trace.nodesWanted));
}

void tellSuccess(Account& account, const Trace& trace) {
    if (!trace.keepsNomination && trace.feasible.size() > 1) {
        account.add(Weight::Helpful,
                    Text::tr("It fits on %1 of %2.", trace.feasible.size(), nodesText(trace.cluster->nodes().size())));
    }
    account.add(Weight::Essential, whyItWins(trace));
    account.add(Weight::Telling, insights::ignoredImage(trace));
    account.addEach(Weight::Telling, insights::balanceWithoutRequests(trace));
    account.add(Weight::Telling, samplingNote(trace));
}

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
                           : Text::tr("That breaks the PodDisruptionBudget %1: preemption overrides a budget when "
                                      "every candidate breaks one.",
                                      Text::list(textsOf(budgets, describe)));
}

void tellEviction(Account& account, const Trace& trace, const Preemption& plan) {
    const Text victims = podListText(victimPods(plan, plan.best.front()));
    const Text node = trace.nameOf(plan.best.front().node);
    account.add(Weight::Essential, plan.decidedBy
                                       ? Text::tr("It would evict %1 from %2, the best of %3 candidates because %4.",
                                                  victims, node, plan.candidates.size(), describe(*plan.decidedBy))
                                       : Text::tr("It would evict %1 from %2.", victims, node));
    account.add(Weight::Essential, brokenBudgets(plan));
    if (plan.candidates.size() > plan.candidatesWanted) {
        account.add(
            Weight::Helpful,
            Text::tr("The real scheduler stops at about %1 candidates, drawn at random, so it may choose another.",
                     plan.candidatesWanted));
    }
}

void tellPreemption(Account& account, const Diagnosis& diagnosis) {
    const Trace& trace = diagnosis.trace;
    const Step* step = trace.findStep(Point::PostFilter, "DefaultPreemption");
    if (trace.preemption) {
        tellEviction(account, trace, *trace.preemption);
    } else if (step != nullptr && !step->status.detail.empty()) {
        account.add(diagnosis.awaited ? Weight::Helpful : Weight::Telling, step->status.detail);
    } else if (step != nullptr && diagnosis.prospect == Diagnosis::Prospect::NotNow && !diagnosis.stall &&
               !trace.preFilterFailure.isFailure()) {
        account.add(Weight::Helpful, insights::futilePreemption(diagnosis));
    }
}

void tellCycle(Account& account, const Trace& trace, const std::optional<Diagnosis>& diagnosis) {
    if (trace.cycleOutcome == Outcome::Error) {
        account.add(Weight::Essential, Text::tr("The cycle ends in an error: %1", trace.cycleMessage));
    } else if (trace.cycleOutcome == Outcome::Schedulable) {
        tellSuccess(account, trace);
    } else if (diagnosis) {
        tellRefusal(account, *diagnosis);
        tellPreemption(account, *diagnosis);
    } else {
        account.add(Weight::Essential, Text::tr("There are no nodes to judge it on."));
    }
}

Text whyNotTried(const Trace& trace) {
    if (trace.outcome == Outcome::NoProfile) {
        const auto known = textsOf(trace.configuration->profiles, &Profile::schedulerName);
        return Text::tr("It names the scheduler %1, but the known profiles are %2, so it waits for a scheduler of that "
                        "name. Under %3:",
                        trace.pod.schedulerName, Text::list(known, known.size()), trace.profile.schedulerName);
    }
    const auto gate = std::ranges::find_if(
        trace.steps, [](const Step& step) { return step.point == Point::PreEnqueue && step.status.isFailure(); });
    return trace.outcome == Outcome::Gated ? Text::tr("It is not tried yet: %1. If it were:", gate->status.detail)
                                           : Text();
}

Text disagreement(const Trace& trace) {
    const auto words = recordedMessagesOf(trace);
    if (words.empty() || std::ranges::any_of(words, &RecordedMessage::agrees)) {
        return {};
    }
    return Text::tr("The cluster's own scheduler disagrees (%1): the cluster may have changed since, the dump "
                    "may lack objects, or that scheduler may be configured otherwise.",
                    describeSource(words.front()));
}

} // namespace

Text aboutPreemption(const Diagnosis& diagnosis) {
    Account account;
    tellPreemption(account, diagnosis);
    return account.whole();
}

Text whomItEvicts(const Trace& trace, const Preemption& plan) {
    Account account;
    tellEviction(account, trace, plan);
    return account.whole();
}

Text describeCluster(const Cluster& cluster, const Text& releaseSource) {
    return Text::tr("Kubernetes %1 (%2), %3, %4", cluster.release().version.str(), releaseSource,
                    nodesText(cluster.nodes().size()), podsText(cluster.count(Kind::Pod)));
}

Account accountOf(const Trace& trace, const std::optional<Diagnosis>& diagnosis) {
    Account account;
    account.addEach(Weight::Caveat,
                    textsOf(trace.doubts, [](const Doubt& doubt) { return Text::tr("%1.", doubt.cause); }));
    if (trace.outcome == Outcome::Rejected) {
        account.add(Weight::Essential, Text::tr("The API server would refuse it: %1", trace.message));
        return account;
    }
    if (trace.pod.terminating) {
        account.add(Weight::Essential, Text::tr("It is being deleted, so the real scheduler passes over it."));
    }
    account.addEach(Weight::Essential, {trace.preface, whyNotTried(trace)});
    tellCycle(account, trace, diagnosis);
    account.add(Weight::Telling, insights::millibytes(trace));
    account.add(Weight::Caveat, trace.preface.empty() ? disagreement(trace) : Text());
    return account;
}

Text describeLimit(const Capacity& capacity) {
    return capacity.next ? accountOf(*capacity.next, Diagnosis::of(*capacity.next)).summary()
                         : Text::tr("The count stopped at its limit of %1.", capacity.copies);
}

} // namespace schedscope
