#include "analysis/Summary.h"

#include "analysis/ClusterWord.h"
#include "analysis/NodeGroups.h"
#include "analysis/Ranking.h"
#include "analysis/diagnosis/Insights.h"
#include "model/AdmissionNote.h"
#include "model/Fields.h"

namespace schedscope {
namespace {

Text whyItWins(const Trace& trace) {
    const Text winner = trace.nameOf(trace.bestNodes.front());
    if (trace.keepsNomination) {
        return Text::tr("Its nominated node %1 now has room, and wins without scores.", winner);
    }
    if (trace.feasible.size() == 1) {
        return Text::tr("It fits only on %1.", winner);
    }
    const Text fits = Text::tr("It fits on %1 of %2.", trace.feasible.size(), nodesText(trace.cluster->nodes().size()));
    if (trace.bestNodes.size() > 1) {
        return Text::tr("%1 %2 tie for best; the real scheduler may choose any of them.", fits,
                        nodeListText(trace, trace.bestNodes));
    }
    const auto ranked = rankByScore(trace);
    const auto lead = [&](const ScoreRun& run) { return run.weighted(ranked[0]) - run.weighted(ranked[1]); };
    return Text::tr("%1 %2 wins with %3 points to the %4 of %5, mostly through %6.", fits, winner,
                    trace.totals[ranked[0]], trace.totals[ranked[1]], trace.nameOf(ranked[1]),
                    std::ranges::max_element(trace.scores, {}, lead)->name);
}

Text samplingNote(const Trace& trace) {
    if (trace.keepsNomination || trace.feasible.size() <= trace.nodesWanted) {
        return {};
    }
    return Text::tr("The real scheduler stops looking once it has found %1 that fit, so it may choose another.",
                    nodesText(trace.nodesWanted));
}

Text cycleSummary(const Trace& trace, const std::optional<Diagnosis>& diagnosis) {
    if (trace.cycleOutcome == Outcome::Error) {
        return Text::tr("The cycle ends in an error: %1", trace.cycleMessage);
    }
    if (trace.cycleOutcome == Outcome::Schedulable) {
        return Text::join({whyItWins(trace), insights::ignoredImage(trace), insights::balanceWithoutRequests(trace),
                           samplingNote(trace)},
                          " ");
    }
    return diagnosis ? Text::join({describe(*diagnosis), aboutPreemption(*diagnosis)}, " ")
                     : Text::tr("There are no nodes to judge it on.");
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
    const auto words = clusterWords(trace);
    if (words.empty() || std::ranges::any_of(words, &ClusterWord::agrees)) {
        return {};
    }
    return Text::tr("The cluster's own scheduler disagrees (%1): \"%2\" The cluster may have changed since, the dump "
                    "may lack objects, "
                    "or that scheduler may be configured otherwise.",
                    describeSource(words.front()), words.front().message);
}

} // namespace

Text aboutPreemption(const Diagnosis& diagnosis) {
    const Trace& trace = diagnosis.trace;
    if (trace.preemption) {
        return whomItEvicts(trace, *trace.preemption);
    }
    const Step* step = trace.findStep(Point::PostFilter, "DefaultPreemption");
    if (step != nullptr && !step->status.detail.empty()) {
        return step->status.detail;
    }
    const bool isWorthSaying = step != nullptr && diagnosis.prospect == Diagnosis::Prospect::NotNow &&
                               !diagnosis.stall && !trace.preFilterFailure.isFailure();
    return isWorthSaying ? insights::futilePreemption(diagnosis) : Text();
}

Text whomItEvicts(const Trace& trace, const Preemption& plan) {
    const Preemption::Candidate& chosen = plan.best.front();
    std::vector<Text> parts = {
        Text::tr("It would evict %1 from %2.", podListText(victimPods(plan, chosen)), trace.nameOf(chosen.node))};
    if (plan.decidedBy) {
        parts.push_back(
            Text::tr("Of %1 candidates that node wins because %2.", plan.candidates.size(), describe(*plan.decidedBy)));
    }
    std::set<const DisruptionBudget*, decltype(&precedes)> budgets(precedes);
    for (const Preemption::Victim& victim : plan.victimsOf(chosen)) {
        if (victim.brokenBudget != nullptr) {
            budgets.insert(victim.brokenBudget);
        }
    }
    if (!budgets.empty()) {
        parts.push_back(Text::tr(
            "That breaks the PodDisruptionBudget %1: preemption overrides a budget when every candidate breaks one.",
            Text::list(textsOf(budgets, [](const DisruptionBudget* each) {
                return Text::tr("%1 (%2 disruptions allowed)", each->key(), each->disruptionsAllowed);
            }))));
    }
    if (plan.candidates.size() > plan.candidatesWanted) {
        parts.push_back(
            Text::tr("The real scheduler stops at about %1 candidates, drawn at random, so it may choose another.",
                     plan.candidatesWanted));
    }
    return Text::join(parts, " ");
}

Text describeCluster(const Cluster& cluster, const Text& releaseSource) {
    return Text::tr("Kubernetes %1 (%2), %3, %4", cluster.release().version.str(), releaseSource,
                    nodesText(cluster.nodes().size()), podsText(cluster.count(Kind::Pod)));
}

Text summarize(const Trace& trace, const std::optional<Diagnosis>& diagnosis) {
    std::vector<Text> sentences =
        textsOf(trace.doubts, [](const Doubt& doubt) { return Text::tr("%1.", doubt.cause); });
    if (trace.outcome == Outcome::Rejected) {
        sentences.push_back(Text::tr("The API server would refuse it: %1", trace.message));
        return Text::join(sentences, " ");
    }
    if (trace.pod.terminating) {
        sentences.push_back(Text::tr("It is being deleted, so the real scheduler passes over it."));
    }
    sentences.insert(sentences.end(),
                     {trace.preface, whyNotTried(trace), cycleSummary(trace, diagnosis), insights::millibytes(trace),
                      trace.preface.empty() ? disagreement(trace) : Text()});
    return Text::join(sentences, " ");
}

Text headlineOf(const Trace& trace) {
    if (const auto node = trace.selectedNode(); node && trace.outcome == trace.cycleOutcome) {
        return trace.preemption ? Text::tr("evicts %1 on %2", podsText(trace.preemption->best.front().victimCount),
                                           trace.nameOf(*node))
                                : Text::tr("%1 (%2 fit)", trace.nameOf(*node), trace.feasible.size());
    }
    if (trace.outcome == Outcome::NoProfile) {
        return Text::tr("waits for %1", trace.pod.schedulerName);
    }
    if (trace.outcome != Outcome::Unschedulable || trace.filters.empty()) {
        return trace.message;
    }
    if (trace.preFilterFailure.isFailure()) {
        return trace.preFilterFailure.reason;
    }
    std::vector<Text> stages;
    std::size_t before = trace.cluster->nodes().size();
    for (const auto& [plugin, remaining] : funnelOf(trace)) {
        stages.push_back(Text::join({std::exchange(before, remaining) - remaining, plugin}, " "));
    }
    return Text::join(stages, ", ");
}

Text bypassReason(const Pod& pod) {
    if (isMirror(pod)) {
        return Text::tr("a static pod, which the kubelet runs by itself");
    }
    return pod.bypassedScheduler ? Text::tr("its manifest sets nodeName") : Text();
}

} // namespace schedscope
