#include "diagnosis/PodCause.h"

#include "admission/Kueue.h"
#include "diagnosis/AutoscalerCause.h"
#include "diagnosis/ClaimCause.h"
#include "diagnosis/FilterCause.h"
#include "diagnosis/GangCause.h"
#include "diagnosis/KubeletCause.h"
#include "diagnosis/Millibytes.h"
#include "diagnosis/NearMisses.h"
#include "diagnosis/NodeGroups.h"
#include "diagnosis/PreemptionCause.h"
#include "diagnosis/QueueCause.h"
#include "diagnosis/Ranking.h"
#include "diagnosis/RecordedMessage.h"
#include "diagnosis/RefusalCause.h"
#include "diagnosis/Remedy.h"
#include "diagnosis/ScoreInsights.h"
#include "framework/Trace.h"
#include "model/AdmissionNote.h"
#include "model/Conditions.h"
#include "model/Omission.h"
#include "model/Strings.h"
#include "simulation/Judge.h"

namespace schedscope {

namespace {

/// A scheduler that runs looks at a new pod within a moment.
constexpr std::chrono::seconds longestSilence{30};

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

Cause causeOfFitting(const Decision& decision) {
    Cause cause{CauseCode::Fits, whyItWins(decision)};
    if (!decision.keepsNomination && decision.feasible.size() > 1) {
        cause.note(std::exchange(cause.headline, Text::tr("It fits on %1 of %2.", decision.feasible.size(),
                                                          nodesText(decision.cluster->nodes().size()))));
    }
    std::ranges::for_each(explainScores(decision), [&](const Text& sentence) { cause.note(sentence); });
    return cause.note(samplingNote(decision));
}

/// What the cycle gave, whether or not the pod would be tried.
Cause causeOfCycle(const Decision& decision, const std::optional<Diagnosis>& diagnosis) {
    if (decision.cycleOutcome == Outcome::Error) {
        const bool isExtenders =
            hasPart(decision.cycleMessage, "extender") || std::ranges::any_of(decision.doubts, [](const Doubt& doubt) {
                return doubt.plugin.starts_with("extender");
            });
        return Cause{isExtenders ? CauseCode::Extender : CauseCode::OtherPlugin,
                     Text::tr("The cycle ends in an error.")}
            .note(decision.cycleMessage)
            .link(decision.pod, decision.cycleMessage);
    }
    if (decision.cycleOutcome == Outcome::Schedulable) {
        return causeOfFitting(decision);
    }
    if (!diagnosis) {
        return Cause{CauseCode::NoNodes, decision.cluster->coverage().has(Kind::Node)
                                             ? Text::tr("There are no nodes.")
                                             : Text::tr("There are no nodes in the dump.")}
            .rootedIn("nodes");
    }
    Cause cause = causeOfFiltering(*diagnosis);
    if (const auto& plan = decision.preemption) {
        Cause preempting = causeOfPreempting(decision, *plan);
        preempting.resource = cause.resource;
        std::ranges::copy(cause.notes, std::back_inserter(preempting.note(cause.headline).notes));
        return preempting;
    }
    return cause.note(whyNotByPreemption(*diagnosis));
}

Cause causeOfGate(const Decision& decision) {
    const Pod& pod = decision.pod;
    if (pod.gates.empty()) {
        Cause cause{CauseCode::ClaimMissing, Text::tr("It is not tried yet: %1.", decision.gate.detail)};
        for (const DeviceClaimReference& each : pod.deviceClaims) {
            const auto meant = likelyObject(*decision.cluster, Kind::ResourceClaim, pod.ns, each.claim);
            cause.note(meant ? Text::tr("The nearest is %1.", *meant) : Text());
        }
        return cause;
    }
    const Text gates = Text::list(textsOf(pod.gates));
    if (std::ranges::any_of(pod.gates, [](const Symbol& gate) { return gate.view().starts_with("kueue.x-k8s.io/"); })) {
        return causeOfKueue(pod).link(pod, Text::tr("It has the scheduling gate %1.", gates));
    }
    return Cause{CauseCode::Gated, Text::tr("The scheduling gate %1 holds it back.", gates)}
        .link(pod, Text::tr("It has the scheduling gate %1.", gates))
        .advise(Text::tr("Find out why the controller that owns %1 has not removed it", gates));
}

/// Empty if a scheduler has looked at the pod, or if none has had the time to.
Text describeSilence(const Decision& decision) {
    const Pod& pod = decision.pod;
    const auto age = decision.cluster->now() - pod.created;
    const bool wasSeen = pod.lastRefusal || !pod.nominatedNodeName.empty() ||
                         newestEvent(*decision.cluster, pod, {"FailedScheduling"}) != nullptr;
    if (wasSeen || wasTyped(pod)) {
        return {};
    }
    if (pod.created != Time() && age >= longestSilence) {
        return Text::tr("It fits, but no scheduler has looked at it in %1.", formatAge(age));
    }
    // `kubectl describe` does not print the age of a pod that has not started.
    return omits(pod.document, Omission::Spec) && !omits(pod.document, Omission::Ending) &&
                   conditionOf(pod, "PodScheduled").isNull()
               ? Text::tr("It fits, but no scheduler has looked at it.")
               : Text();
}

Cause causeOfAbsentScheduler(const Decision& decision) {
    const Pod& pod = decision.pod;
    std::set<Symbol> known;
    if (const auto* kube = dynamic_cast<const Trace*>(&decision)) {
        std::ranges::transform(kube->configuration->profiles, std::inserter(known, known.end()),
                               &Profile::schedulerName);
    }
    Cause cause{CauseCode::SchedulerAbsent,
                Text::tr("It names the scheduler %1, which has not looked at it.", pod.schedulerName)};
    cause.rootedIn(pod.schedulerName.str() + " unknown")
        .link(pod, Text::tr("Its schedulerName is %1, and the known profiles are %2.", pod.schedulerName,
                            Text::list(textsOf(known))));
    const auto meant = likelyWord(pod.schedulerName, known);
    return meant ? cause.note(Text::tr("The nearest is %1.", *meant))
                 : cause.advise(Text::tr("Install or start the scheduler %1", pod.schedulerName));
}

Cause causeOfOtherScheduler(const Decision& decision, Cause ofCycle) {
    const Pod& pod = decision.pod;
    const Text comparison = Text::tr("Under %1: %2", decision.schedulerName, ofCycle.headline);
    const std::vector<RecordedMessage> words = recordedMessagesOf(decision);
    if (words.empty()) {
        return causeOfAbsentScheduler(decision).note(comparison);
    }
    const std::string& message = words.front().message;
    // It counts nodes as kube-scheduler does, and finds none either.
    if (message.starts_with("0/") && ofCycle.code < CauseCode::Fits) {
        return ofCycle.link(pod, Text::tr("Its scheduler %1 says \"%2\".", pod.schedulerName, abridged(message, 200)));
    }
    const bool waitsForGang = hasPart(lowercased(message), "gang") || hasPart(lowercased(message), "pod group");
    return Cause{waitsForGang ? CauseCode::GangIncomplete : CauseCode::Queued,
                 Text::tr("Its scheduler %1 says \"%2\".", pod.schedulerName, abridged(message, 70))}
        .link(pod, Text(message))
        .note(comparison);
}

/// A described pod may fit only because the text omits its affinity, or what its claims ask for. Then the cluster's own
/// scheduler knows better.
std::optional<Cause> causeOfOmittedRule(const Decision& decision) {
    using enum CauseCode;
    // The most telling first: a node affinity is the cause only if it leaves no node to fail otherwise.
    constexpr std::pair<std::string_view, CauseCode> marks[] = {{"ReadWriteOncePod", VolumeInUse},
                                                                {"available persistent volumes", NoVolume},
                                                                {"enough free storage", StorageCapacity},
                                                                {"anti-affinity", PodAntiAffinity},
                                                                {"pod affinity", PodAffinity},
                                                                {"topology spread", Spread},
                                                                {"free ports", HostPort},
                                                                {"Too many pods", PodLimit},
                                                                {"Insufficient", NoRoom},
                                                                {"node affinity/selector", NodeAffinity}};
    const std::vector<RecordedMessage> words = recordedMessagesOf(decision);
    if (words.empty() || !omits(decision.pod.document, Omission::Spec)) {
        return std::nullopt;
    }
    std::string_view reasons = words.front().message;
    reasons = reasons.substr(0, reasons.find(". "));
    const std::string lower = lowercased(reasons);
    if (!hasPart(lower, "affinity") && !hasPart(lower, "volume") && !hasPart(lower, "storage")) {
        return std::nullopt;
    }
    for (const auto& [mark, code] : marks) {
        for (const std::string_view reason : split(reasons.substr(reasons.find(':') + 1), ',')) {
            if (hasPart(reason, mark)) {
                if (const auto stall = code == PodAntiAffinity ? StalledRollout::of(decision, true) : std::nullopt) {
                    return causeOfStall(decision, *stall)
                        .link(decision.pod, Text(words.front().message))
                        .advise(Text::tr("Set its maxUnavailable to %1", stall->missing + 1));
                }
                return Cause{code, Text::tr("The cluster's scheduler says \"%1\".", abridged(trimmed(reason), 68))}
                    .link(decision.pod, Text(words.front().message))
                    .advise(Text::tr("Give its manifests too, as `kubectl describe` omits the rule that holds it"),
                            kubectl({"get", "pods,pvc"}, decision.pod.ns, {"-o", "yaml"}));
            }
        }
    }
    return std::nullopt;
}

/// `kubectl describe` omits gates. They alone mark a pod as unscheduled without any scheduler's event.
std::optional<Cause> causeOfOmittedGate(const Decision& decision) {
    const Pod& pod = decision.pod;
    if (!omits(pod.document, Omission::Spec) || omits(pod.document, Omission::Ending) ||
        conditionOf(pod, "PodScheduled")["status"].text() != "False" ||
        newestEvent(*decision.cluster, pod, {"FailedScheduling"}) != nullptr) {
        return std::nullopt;
    }
    if (isKueues(pod)) {
        return causeOfKueue(pod);
    }
    return Cause{CauseCode::Gated, Text::tr("It fits and has no scheduling event, so a gate most likely holds it.")}
        .link(pod, Text::tr("Its PodScheduled condition is False."))
        .advise(Text::tr("See its gates, which `kubectl describe` omits"),
                kubectl({"get", "pod", pod.name.str()}, pod.ns, {"-o", "jsonpath={.spec.schedulingGates}"}));
}

/// For a pod that fits and still waits.
std::optional<Cause> causeOfDelay(const Decision& decision) {
    if (auto cause = causeOfClaims(*decision.cluster, decision.pod)) {
        return cause;
    }
    if (auto cause = causeOfOmittedRule(decision)) {
        return cause;
    }
    if (auto cause = causeOfOmittedGate(decision)) {
        return cause;
    }
    const Text silence = describeSilence(decision);
    if (silence.empty()) {
        return std::nullopt;
    }
    const Pod& pod = decision.pod;
    Cause cause{CauseCode::SchedulerAbsent, silence};
    cause.rootedIn(pod.schedulerName.str())
        .link(pod, Text::tr("It has no PodScheduled condition and no scheduling event."));
    followAgent(cause, *decision.cluster, "kube-scheduler");
    if (omits(pod.document, Omission::Spec) && cause.advice.empty()) {
        cause.advise(Text::tr("See which scheduler it names, and check that it runs"),
                     kubectl({"get", "pod", pod.name.str()}, pod.ns, {"-o", "jsonpath={.spec.schedulerName}"}));
    }
    return cause.advise(Text::tr("Check that %1 runs and holds its lease", pod.schedulerName),
                        kubectl({"get", "lease"}, Symbol("kube-system")));
}

Cause causeOfBound(const Decision& decision, const Cause& ofCycle) {
    const Pod& pod = *decision.boundPod;
    // A pod that the kubelet turned away has failed with a reason, such as OutOfcpu.
    if (pod.finished ? pod.document["status"].has("reason") : !isReady(pod)) {
        return causeOnNode(*decision.cluster, pod);
    }
    const Text bypass = bypassReason(pod);
    Cause cause{CauseCode::Fits, bypass.empty()
                                     ? Text::tr("It is on %1.", pod.nodeName)
                                     : Text::tr("It reached %1 without the scheduler: %2.", pod.nodeName, bypass)};
    cause.note(Text::tr("If it were new: %1", ofCycle.headline));
    std::ranges::copy(ofCycle.notes, std::back_inserter(cause.notes));
    return cause;
}

Cause causeOfOutcome(const Decision& decision, const std::optional<Diagnosis>& diagnosis) {
    if (decision.outcome == Outcome::Rejected) {
        return causeOfRefusal(*decision.cluster, decision.pod.ns, decision.message);
    }
    if (auto cause = decision.boundPod ? std::nullopt : causeOfGang(decision)) {
        return std::move(*cause);
    }
    if (auto cause = decision.outcome == Outcome::Gated || decision.outcome == Outcome::NoProfile
                         ? causeInQueue(decision.cluster, decision.pod)
                         : std::nullopt) {
        return std::move(*cause);
    }
    Cause ofCycle = causeOfCycle(decision, diagnosis);
    if (decision.boundPod) {
        return causeOfBound(decision, ofCycle);
    }
    if (decision.outcome == Outcome::Gated) {
        return causeOfGate(decision).note(
            decision.pod.gates.empty() ? Text() : Text::tr("Once it is let in: %1", ofCycle.headline));
    }
    if (decision.outcome == Outcome::NoProfile) {
        return causeOfOtherScheduler(decision, std::move(ofCycle));
    }
    auto delay = decision.outcome == Outcome::Schedulable ? causeOfDelay(decision) : std::nullopt;
    return delay.value_or(std::move(ofCycle));
}

} // namespace

Cause causeOf(const Decision& decision, const std::optional<Diagnosis>& diagnosis) {
    return withAutoscaler(causeOnPresentNodes(decision, diagnosis), decision);
}

Cause causeOnPresentNodes(const Decision& decision, const std::optional<Diagnosis>& diagnosis) {
    Cause cause = causeOfOutcome(decision, diagnosis);
    const Text deletion =
        decision.pod.terminating ? Text::tr("It is being deleted, so the real scheduler passes over it.") : Text();
    for (const Text& warning : {describeMillibytes(decision.pod), deletion}) {
        if (!warning.empty()) {
            cause.notes.insert(cause.notes.begin(), warning);
        }
    }
    return cause;
}

bool isKueues(const Object& object) {
    return object.labels.find(Symbol(kueueQueueLabel)) != nullptr;
}

Cause causeOfKueue(const Object& held) {
    return Cause{CauseCode::Queued, Text::tr("Kueue has not admitted it yet.")}.advise(
        Text::tr("Ask Kueue what it waits for"), kubectl({"describe", "workloads.kueue.x-k8s.io"}, held.ns));
}

} // namespace schedscope
