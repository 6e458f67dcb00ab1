#include "diagnosis/Summary.h"

#include "diagnosis/Insights.h"
#include "diagnosis/Millibytes.h"
#include "diagnosis/NodeGroups.h"
#include "diagnosis/Ranking.h"
#include "diagnosis/RecordedMessage.h"
#include "diagnosis/Refusal.h"
#include "diagnosis/ScoreInsights.h"
#include "framework/Trace.h"
#include "model/AdmissionNote.h"
#include "model/Fields.h"

namespace schedscope {
namespace {

using Weight = Account::Weight;

Text whyItWins(const Decision& decision) {
    const Text winner = decision.nameOf(decision.bestNodes.front());
    if (decision.keepsNomination) {
        return Text::tr("Its nominated node %1 now has room, and wins without scores.", winner);
    }
    if (decision.feasible.size() == 1) {
        return Text::tr("It fits only on %1.", winner);
    }
    if (decision.bestNodes.size() > 1) {
        return Text::tr("%1 tie for best; the real scheduler may choose any of them.",
                        nodeListText(decision, decision.bestNodes));
    }
    if (decision.scores.empty()) {
        return Text::tr("It goes to %1.", winner);
    }
    const auto ranked = rankByScore(decision);
    const auto lead = [&](const ScoreRun& run) { return run.weighted(ranked[0]) - run.weighted(ranked[1]); };
    return Text::tr("%1 wins with %2 points to the %3 of %4, mostly through %5.", winner, decision.totals[ranked[0]],
                    decision.totals[ranked[1]], decision.nameOf(ranked[1]),
                    std::ranges::max_element(decision.scores, {}, lead)->name);
}

Text samplingNote(const Decision& decision) {
    const auto* kube = dynamic_cast<const Trace*>(&decision);
    if (kube == nullptr || decision.keepsNomination || decision.feasible.size() <= kube->nodesWanted) {
        return {};
    }
    return Text::tr("The real scheduler stops looking once it has found %1 that fit, so it may choose another.",
                    nodesText(kube->nodesWanted));
}

void tellSuccess(Account& account, const Decision& decision) {
    if (!decision.keepsNomination && decision.feasible.size() > 1) {
        account.add(Weight::Helpful, Text::tr("It fits on %1 of %2.", decision.feasible.size(),
                                              nodesText(decision.cluster->nodes().size())));
    }
    account.add(Weight::Essential, whyItWins(decision));
    account.addEach(Weight::Telling, explainScores(decision));
    account.add(Weight::Telling, samplingNote(decision));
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

void tellEviction(Account& account, const Decision& decision, const Preemption& plan) {
    const Text victims = podListText(victimPods(plan, plan.best.front()));
    const Text node = decision.nameOf(plan.best.front().node);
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
    const Decision& decision = diagnosis.decision;
    const std::optional<Status>& search = decision.preemptionStatus;
    if (decision.preemption) {
        tellEviction(account, decision, *decision.preemption);
    } else if (search && !search->detail.empty()) {
        account.add(diagnosis.awaited ? Weight::Helpful : Weight::Telling, search->detail);
    } else if (search && diagnosis.prospect == Diagnosis::Prospect::NotNow && !diagnosis.stall &&
               !decision.preFilterFailure.isFailure()) {
        account.add(Weight::Helpful, insights::futilePreemption(diagnosis));
    }
}

void tellCycle(Account& account, const Decision& decision, const std::optional<Diagnosis>& diagnosis) {
    if (decision.cycleOutcome == Outcome::Error) {
        account.add(Weight::Essential, Text::tr("The cycle ends in an error: %1", decision.cycleMessage));
    } else if (decision.cycleOutcome == Outcome::Schedulable) {
        tellSuccess(account, decision);
    } else if (diagnosis) {
        tellRefusal(account, *diagnosis);
        tellPreemption(account, *diagnosis);
    } else {
        account.add(Weight::Essential, Text::tr("There are no nodes to judge it on."));
    }
}

Text whyNotTried(const Decision& decision) {
    if (const auto* kube = dynamic_cast<const Trace*>(&decision);
        kube != nullptr && decision.outcome == Outcome::NoProfile) {
        const auto known = textsOf(kube->configuration->profiles, &Profile::schedulerName);
        return Text::tr("It names the scheduler %1, but the known profiles are %2, so it waits for a scheduler of that "
                        "name. Under %3:",
                        decision.pod.schedulerName, Text::list(known, known.size()), kube->profile.schedulerName);
    }
    return decision.outcome == Outcome::Gated ? Text::tr("It is not tried yet: %1. If it were:", decision.gate.detail)
                                              : Text();
}

Text disagreement(const Decision& decision) {
    const auto words = recordedMessagesOf(decision);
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

Text whomItEvicts(const Decision& decision, const Preemption& plan) {
    Account account;
    tellEviction(account, decision, plan);
    return account.whole();
}

Text describeCluster(const Cluster& cluster, const Text& releaseSource) {
    return Text::tr("Kubernetes %1 (%2), %3, %4", cluster.release().version.str(), releaseSource,
                    nodesText(cluster.nodes().size()), podsText(cluster.count(Kind::Pod)));
}

Account accountOf(const Decision& decision, const std::optional<Diagnosis>& diagnosis) {
    Account account;
    account.addEach(Weight::Caveat,
                    textsOf(decision.doubts, [](const Doubt& doubt) { return Text::tr("%1.", doubt.cause); }));
    if (decision.outcome == Outcome::Rejected) {
        account.add(Weight::Essential, Text::tr("The API server would refuse it: %1", decision.message));
        return account;
    }
    if (decision.pod.terminating) {
        account.add(Weight::Essential, Text::tr("It is being deleted, so the real scheduler passes over it."));
    }
    account.addEach(Weight::Essential, {decision.preface, whyNotTried(decision)});
    tellCycle(account, decision, diagnosis);
    account.add(Weight::Telling, describeMillibytes(decision.pod));
    account.add(Weight::Caveat, decision.preface.empty() ? disagreement(decision) : Text());
    return account;
}

Text describeLimit(const Capacity& capacity) {
    return capacity.next ? accountOf(*capacity.next, Diagnosis::of(*capacity.next)).summary()
                         : Text::tr("The count stopped at its limit of %1.", capacity.copies);
}

} // namespace schedscope
