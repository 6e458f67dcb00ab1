#include "autoscaling/Autoscalers.h"
#include "diagnosis/AutoscalerCause.h"
#include "diagnosis/ClaimCause.h"
#include "diagnosis/GangCause.h"
#include "diagnosis/PodCause.h"
#include "diagnosis/PreemptionCause.h"
#include "diagnosis/stages/Stage.h"
#include "model/Omission.h"
#include "simulation/GangFit.h"
#include "simulation/Judge.h"

namespace schedscope::stages {

namespace {

Hold judged(const QueueRun& run, const ClusterPtr& cluster, const Pod& pod) {
    const Pod& there = *cluster->find<Pod>(pod.ns, pod.name);
    const TracePtr trace = judge(run.scheduler, cluster, there);
    // The cause of a pod that preempts needs no diagnosis, which costs many times a cycle.
    Cause cause = trace->outcome == Outcome::Preempts ? causeOfPreempting(*trace, *trace->preemption)
                                                      : causeOnPresentNodes(*trace, Diagnosis::of(*trace));
    return {std::move(cause), {}, true, cluster, &there, trace->doubts};
}

Hold ofRefusedGang(const QueueRun& run, const Pod& first) {
    const TracePtr trace = judge(run.scheduler, run.end(), *run.end()->find<Pod>(first.ns, first.name));
    // The member that finds no node is the evidence.
    const auto fit = GangFit::of(*trace);
    const Trace& shown = fit && fit->misfit ? *fit->misfit : *trace;
    return {causeOfUnplacedMember(*trace), {}, true, shown.cluster, &shown.pod, trace->doubts};
}

Hold ofRefusedPods(const QueueRun& run, const Workload& workload, const Pod& first, std::int64_t placed) {
    Hold hold = run.scheduler.holdsGangOf(first) ? ofRefusedGang(run, first) : judged(run, run.end(), first);
    const std::int64_t waiting = std::ssize(workload.waiting);
    if (placed > 0) {
        hold.cause.notes.insert(hold.cause.notes.begin(),
                                Text::tr("Only %1 of its %2 waiting pods fit together.", placed, waiting));
    } else if (const TracePtr atStart = run.end() == run.start ? nullptr : judge(run.scheduler, run.start, first);
               atStart && atStart->outcome == Outcome::Schedulable && !isHeldByGang(*atStart)) {
        hold.cause.notes.insert(hold.cause.notes.begin(), Text::tr("Pods ahead of it in the queue take the room."));
    }
    return hold;
}

Cause causeOfEvicting(std::span<const std::string> victims) {
    const Text names = Text::list(textsOf(victims));
    if (victims.size() == 1) {
        return {CauseCode::Preempting, Text::tr("Its pods fit by evicting %1.", names)};
    }
    return Cause{CauseCode::Preempting, Text::tr("Its pods fit by evicting %1.", podsText(victims.size()))}.note(
        Text::tr("They are %1.", names));
}

Hold ofPlacedPods(const QueueRun& run, const Workload& workload) {
    std::vector<std::string> victims;
    for (const Pod* pod : workload.waiting) {
        if (auto cause = causeOfClaims(*run.start, *pod)) {
            return {std::move(*cause), {}, true, run.start, pod};
        }
        std::ranges::copy(run.victimsOf(*pod), std::back_inserter(victims));
    }
    const Pod& first = *workload.waiting.front();
    Hold hold = judged(run, run.start, first);
    // What the text omits holds it, so placing it here proves nothing.
    if (omits(first.document, Omission::Spec) && hold.cause.code != CauseCode::SchedulerAbsent &&
        hold.cause.code < CauseCode::Fits) {
        return hold;
    }
    hold.isStuck = false;
    const bool isWholeStory =
        workload.waiting.size() == 1 && victims.empty() == (hold.cause.code != CauseCode::Preempting);
    if (!victims.empty() && !isWholeStory) {
        hold.cause = causeOfEvicting(victims);
    } else if (hold.cause.code != CauseCode::SchedulerAbsent && (!isWholeStory || hold.cause.code < CauseCode::Fits)) {
        hold.cause = {CauseCode::Fits, workload.waiting.size() == 1
                                           ? Text::tr("It fits once the pods ahead of it are placed.")
                                           : Text::tr("All %1 waiting pods fit.", workload.waiting.size())};
    }
    return hold;
}

} // namespace

std::optional<Hold> scheduler(const QueueRun& run, const Workload& workload) {
    if (workload.waiting.empty()) {
        return std::nullopt;
    }
    const auto isPlaced = [&](const Pod* pod) { return run.places(*pod); };
    const auto refused = std::ranges::find_if_not(workload.waiting, isPlaced);
    Hold hold = refused == workload.waiting.end()
                    ? ofPlacedPods(run, workload)
                    : ofRefusedPods(run, workload, **refused, std::ranges::count_if(workload.waiting, isPlaced));
    if (refused != workload.waiting.end() && autoscaling::mayAnswer(*run.start, **refused)) {
        std::vector<const Pod*> pods = workload.waiting;
        std::erase_if(pods, isPlaced);
        hold.cause =
            withAutoscaler(std::move(hold.cause), pods, run.scaleUp(), *run.start, run.scheduler.configuration());
        hold.isStuck = !hold.cause.awaitsNode;
    }
    hold.since = std::ranges::min(workload.waiting, {}, &Pod::created)->created;
    return hold;
}

} // namespace schedscope::stages
