#include "diagnosis/GangCause.h"

#include "diagnosis/NearMisses.h"
#include "diagnosis/PodCause.h"
#include "diagnosis/Topics.h"
#include "model/Gang.h"
#include "simulation/GangFit.h"
#include "simulation/Headline.h"
#include "simulation/Judge.h"

namespace schedscope {
namespace {

Cause causeOfMissingPolicy(const Cluster& cluster, const Pod& pod, const Gang& gang) {
    const std::string_view kind = infoOf(gang.kind).name;
    if (gang.object != nullptr) {
        const std::string_view group = pod.document["spec"]["workloadRef"]["podGroup"].text();
        return Cause{CauseCode::GangIncomplete,
                     Text::tr("The Workload %1 has no group %2, which it names.", gang.objectName, group)}
            .advise(Text::tr("Add the group %1 to the Workload, or name one that it has", group));
    }
    Cause cause{CauseCode::GangIncomplete, Text::tr("Its %1 %2 does not exist.", kind, gang.objectName)};
    cause.link(pod, Text::tr("It names the %1 %2.", kind, gang.objectName));
    const auto meant = likelyObject(cluster, gang.kind, gang.ns, gang.objectName);
    return meant ? cause.note(Text::tr("The nearest is %1.", *meant))
                 : cause.advise(Text::tr("Create the %1 %2", kind, gang.objectName));
}

Cause causeOfTooFewFitting(const GangFit& fit) {
    const Trace& misfit = *fit.misfit;
    const Cause ofMisfit = causeOnPresentNodes(misfit, Diagnosis::of(misfit));
    const std::int64_t count = fit.placed + fit.fitting;
    const std::vector<FunnelStage> funnel = funnelOf(misfit);
    const Text headline = !ofMisfit.resource.empty()
                              ? Text::tr("Only %1 of the %2 pods that its gang needs fit; the next lacks %3.", count,
                                         fit.minimum, ofMisfit.resource)
                          : misfit.outcome == Outcome::Unschedulable && !funnel.empty()
                              ? Text::tr("Only %1 of the %2 pods that its gang needs fit; the next fails on %3.", count,
                                         fit.minimum, topicOf(funnel.back().plugin))
                              : Text::tr("Only %1 of the %2 pods that its gang needs fit.", count, fit.minimum);
    return Cause{CauseCode::GangIncomplete, headline, ofMisfit.resource}
        .note(Text::tr("With those placed, for %1: %2", misfit.pod.name, ofMisfit.headline))
        .follow(ofMisfit);
}

std::optional<Cause> causeWithinGang(const Trace& trace, const Gang& gang) {
    if (!gang.minimum) {
        return causeOfMissingPolicy(*trace.cluster, trace.pod, gang);
    }
    const std::int64_t minimum = *gang.minimum;
    if (const std::int64_t count = std::ssize(gang.members); count < minimum) {
        return Cause{CauseCode::GangIncomplete,
                     Text::tr("Its gang needs %1, and only %2 exist.", podsText(minimum), count)}
            .advise(Text::tr("Create the %1 that the gang lacks", podsText(minimum - count)));
    }
    if (const RegisteredPlugin* refuser = findPlugin(trace.configuration->knownPlugins, trace.preFilterFailure.plugin);
        refuser != nullptr && !refuser->info.gangs.empty()) {
        return Cause{CauseCode::GangIncomplete, Text::tr("It is not tried: %1.", trace.preFilterFailure.detail)};
    }
    const auto fit = GangFit::of(trace);
    const bool fitsAlone = trace.outcome == Outcome::Schedulable || trace.outcome == Outcome::Preempts;
    return fitsAlone && !fit->starts() && fit->misfit ? std::optional(causeOfTooFewFitting(*fit)) : std::nullopt;
}

} // namespace

std::optional<Cause> causeOfGang(const Decision& decision) {
    const auto* trace = dynamic_cast<const Trace*>(&decision);
    if (trace == nullptr || trace->outcome == Outcome::NoProfile || !trace->pod.gates.empty() ||
        !trace->profile.holdsGangOf(trace->pod)) {
        return std::nullopt;
    }
    const Gang gang(*trace->cluster, trace->pod);
    std::optional<Cause> cause = causeWithinGang(*trace, gang);
    if (cause && gang.minimum) {
        cause->chain.insert(cause->chain.begin(), {referenceTo(*gang.object),
                                                   Text::tr("No member starts until %1 have a node.", *gang.minimum)});
    }
    return cause ? std::optional(cause->rootedIn(gang.key())) : std::nullopt;
}

Cause causeOfUnplacedMember(const Trace& trace) {
    Cause cause = causeOnPresentNodes(trace, Diagnosis::of(trace));
    if (cause.code != CauseCode::Fits && cause.code != CauseCode::Preempting &&
        cause.code != CauseCode::SchedulerAbsent) {
        return cause;
    }
    return Cause{CauseCode::GangIncomplete,
                 Text::tr("Its gang would fit, but times out waiting at Permit while others hold the room.")}
        .rootedIn("permit")
        .advise(Text::tr("Give one of the gangs a higher priority, so that it goes first"));
}

std::vector<GangStory> GangStory::allOf(const QueueRun& run, std::span<const Pod* const> pods) {
    std::map<SymbolPair, const Pod*> samples;
    for (const Pod* pod : pods) {
        if (pod->isWaiting() && run.scheduler.holdsGangOf(*pod)) {
            samples.try_emplace({pod->ns, pod->gang}, pod);
        }
    }
    std::vector<GangStory> stories;
    for (const auto& [name, sample] : samples) {
        const Gang gang(*run.start, *sample);
        std::vector<const Pod*> left = gang.waiting();
        const std::int64_t waiting = std::ssize(left);
        const auto placed =
            static_cast<std::int64_t>(std::erase_if(left, [&](const Pod* pod) { return run.places(*pod); }));
        const Pod* stuck = left.empty() ? nullptr : run.end()->find<Pod>(left.front()->ns, left.front()->name);
        stories.push_back({gang.key(), gang.api == GangApi::Coscheduling ? "Coscheduling" : "kube-scheduler",
                           gang.minimum, std::ssize(gang.members), waiting, placed,
                           stuck == nullptr ? Cause{CauseCode::Fits, Text::tr("All %1 waiting pods fit.", waiting)}
                                            : causeOfUnplacedMember(*judge(run.scheduler, run.end(), *stuck))});
    }
    return stories;
}

} // namespace schedscope
