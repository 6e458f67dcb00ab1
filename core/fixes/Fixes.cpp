#include "fixes/Fixes.h"

#include "batch/Queues.h"
#include "diagnosis/Millibytes.h"
#include "diagnosis/NodeQuestion.h"
#include "diagnosis/PodCause.h"
#include "diagnosis/QueueCause.h"
#include "diagnosis/ScoreInsights.h"
#include "fixes/QueueTrials.h"
#include "fixes/Search.h"
#include "simulation/Judge.h"

namespace schedscope {

namespace {

using namespace fixes;

void sortInto(Advice& advice, Search& search) {
    for (Fix& fix : search.run()) {
        (fix.isLastResort ? advice.lastResorts : advice.fixes).push_back(std::move(fix));
    }
    if (search.wasCutShort()) {
        advice.doubts.push_back({{},
                                 Text::tr("The search for fixes used up its budget of work, so it is uncertain whether "
                                          "another change would place it")});
    }
}

/// A workload that fits may still have a request that nobody meant, or lose the node that has its image.
void improveOnFitting(Advice& advice, const Scheduler& scheduler, const Trace& trace, FixRequest request) {
    const auto unit = toMendMillibytes(trace.pod);
    const auto overlooked = request.wantedNode.empty() && !unit ? overlookedNode(trace) : std::nullopt;
    if (!unit && !overlooked) {
        return;
    }
    request.wantedNode = overlooked ? trace.nameOf(*overlooked) : request.wantedNode;
    Search search(scheduler, trace, request);
    unit ? search.begin(*unit) : search.aimAtObstacle();
    sortInto(advice, search);
}

Advice adviseOn(const Scheduler& scheduler, const Trace& trace, const Cause& cause, const FixRequest& request) {
    if (!request.wantedNode.empty()) {
        nodeNamed(*trace.cluster, request.wantedNode);
    }
    Advice advice{.untried = cause.advice};
    if (trace.boundPod || trace.pod.terminating) {
        advice.note = trace.boundPod ? Text::tr("It has a node, so scheduling has nothing to fix.")
                                     : Text::tr("It is being deleted.");
        return advice;
    }
    if (cause.awaitsNode && request.wantedNode.empty()) {
        advice.note = Text::tr("It waits only for a new node, so there is nothing to fix.");
        return advice;
    }
    if (request.wantsOnlyFirst && !advice.untried.empty()) {
        return advice;
    }
    Search search(scheduler, trace, request);
    if (search.baseline().obstacle()) {
        search.aimAtObstacle();
        sortInto(advice, search);
        advice.note = advice.lastResorts.empty() ? Text::tr("No change that was tried places it.")
                                                 : Text::tr("Nothing safe places it.");
    } else {
        improveOnFitting(advice, scheduler, trace, request);
        advice.note = Text::tr("It fits as it is, so there is nothing to fix.");
    }
    advice.note = advice.fixes.empty() && advice.untried.empty() ? advice.note : Text();
    return advice;
}

Advice adviseOn(const Scheduler& scheduler, const ClusterPtr& cluster, const batch::Ticket& ticket, const Cause& cause,
                const FixRequest& request) {
    Advice advice{.untried = cause.advice};
    if (ticket.hindrance == batch::Hindrance::None || ticket.hindrance == batch::Hindrance::Preempting) {
        advice.note = advice.untried.empty() ? Text::tr("It fits as it is, so there is nothing to fix.") : Text();
        return advice;
    }
    QueueTrials trials(scheduler, cluster, ticket, request);
    const Pod* misfit = ticket.misfit ? cluster->find<Pod>(ticket.misfit->ns, ticket.misfit->name) : nullptr;
    if (const auto own = misfit == nullptr ? std::nullopt : batch::schedulerOf(*cluster, *misfit)) {
        advice = adviseOn(*own, *own->judge(cluster, *misfit), cause, request);
        const Text forOnePod = advice.fixes.empty() ? Text() : advice.fixes.front().title;
        trials.keepProved(advice.fixes);
        if (advice.fixes.empty() && !forOnePod.empty()) {
            advice.untried.push_back({Text::tr("%1, for the whole group", forOnePod)});
        }
        trials.keepProved(advice.lastResorts);
        if (advice.fixes.empty() && advice.untried.empty() && cause.code == CauseCode::NoRoom) {
            advice.untried.push_back({Text::tr("Add nodes, or wait for other jobs to end")});
        }
    } else {
        trials.addTo(advice);
    }
    if (!ticket.pods.empty() && !request.wantsOnlyFirst && ticket.hindrance == batch::Hindrance::Queue) {
        const Advice leaving = adviseOn(scheduler, *scheduler.judge(cluster, *ticket.pods.front()), {}, request);
        std::ranges::copy(leaving.lastResorts, std::back_inserter(advice.lastResorts));
    }
    advice.note = advice.fixes.empty() && advice.untried.empty() ? Text::tr("Nothing safe places it.") : Text();
    return advice;
}

} // namespace

Text describeProof(const Fix& fix) {
    if (!fix.admission.empty()) {
        return fix.admission;
    }
    const Text places = fix.of > 1 ? Text::tr("Places %1 of %2 pods.", fix.places, fix.of)
                                   : Text::tr("Places it on %1.", fix.nodes.front());
    return Text::join(
        {places,
         fix.evicts.empty() ? Text() : Text::tr("Evicts %1.", Text::list(textsOf(fix.evicts), fix.evicts.size())),
         fix.restarts == 0 ? Text() : Text::tr("Restarts %1.", podsText(fix.restarts))},
        " ");
}

Text describeFirstFix(const Advice& advice) {
    if (!advice.untried.empty()) {
        return advice.untried.front().title;
    }
    if (advice.fixes.empty()) {
        return advice.lastResorts.empty() ? Text() : Text::tr("Only last resorts: see `fix`");
    }
    const Fix& fix = advice.fixes.front();
    return fix.places == fix.of ? fix.title : Text::tr("%1 (places %2 of %3)", fix.title, fix.places, fix.of);
}

Advice findFixes(const Scheduler& scheduler, const TracePtr& trace, const FixRequest& request) {
    const bool mayBeQueued = !trace->boundPod && batch::mayHold(*trace->cluster, trace->pod);
    const batch::RoundPtr round = mayBeQueued ? batch::roundOf(trace->cluster) : nullptr;
    const batch::Ticket* ticket = round ? round->ticketOf(&trace->pod) : nullptr;
    return ticket != nullptr ? adviseOn(scheduler, trace->cluster, *ticket, causeOf(*trace), request)
                             : adviseOn(scheduler, *trace, causeOf(*trace), request);
}

Advice findFixes(const QueueRun& run, const WorkloadStory& story, const FixRequest& request) {
    if (const batch::Ticket* ticket = ticketOf(run, story.workload)) {
        if (story.pod == nullptr || story.cluster == run.start) {
            return adviseOn(run.scheduler, run.start, *ticket, story.cause, request);
        }
        const QueueRun& next = run.afterQueues();
        return findFixes(next, WorkloadStory::of(next, Workload::of(*next.start, story.workload.owner)), request);
    }
    if (story.pod == nullptr) {
        return {.untried = story.cause.advice,
                .note = story.cause.advice.empty() ? Text::tr("Scheduling has nothing to fix.") : Text()};
    }
    // The others that fit have taken their room by the time that a fix is made.
    const ClusterPtr cluster = story.pod->refusal().empty() ? run.endWithout(story.workload) : story.cluster;
    const TracePtr trace = judge(run.scheduler, cluster, *cluster->find<Pod>(story.pod->ns, story.pod->name));
    return adviseOn(run.scheduler, *trace, story.cause, request);
}

} // namespace schedscope
