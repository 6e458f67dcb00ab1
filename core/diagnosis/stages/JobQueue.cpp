#include "diagnosis/QueueCause.h"
#include "diagnosis/stages/Stage.h"

namespace schedscope::stages {
namespace {

/// Kueue never looks at nodes, so what it admits may still not fit.
std::optional<Hold> afterAdmission(const QueueRun& run, const Workload& workload) {
    const QueueRun& next = run.afterQueues();
    const Workload admitted = Workload::of(*next.start, workload.owner);
    auto hold = admitted.refused.empty() ? std::nullopt : admission(next, admitted);
    const auto simplyFits = [&](const Pod* pod) {
        return next.places(*pod) && next.victimsOf(*pod).empty() && pod->claimedVolumes.empty();
    };
    return hold || std::ranges::all_of(admitted.waiting, simplyFits) ? hold : scheduler(next, admitted);
}

} // namespace

std::optional<Hold> jobQueue(const QueueRun& run, const Workload& workload) {
    const batch::Ticket* ticket = ticketOf(run, workload);
    if (ticket == nullptr) {
        return std::nullopt;
    }
    Hold hold{causeOf(*run.start, *ticket), ticket->object->created};
    hold.isStuck = hold.cause.code != CauseCode::Fits && hold.cause.code != CauseCode::Preempting;
    if (!workload.waiting.empty()) {
        hold.cluster = run.start;
        hold.pod = workload.waiting.front();
    }
    const bool goesOn = hold.cause.code == CauseCode::Fits && goesOnToNodes(ticket);
    if (auto later = goesOn ? afterAdmission(run, workload) : std::nullopt;
        later && later->cause.code != CauseCode::Fits) {
        later->cause.notes.insert(later->cause.notes.begin(),
                                  Text::tr("That is once Kueue has admitted it, with its flavor's node labels."));
        later->since = hold.since;
        hold = std::move(*later);
    }
    std::ranges::for_each(ticket->doubts, [&](const Text& doubt) { hold.doubts.push_back({{}, doubt}); });
    return hold;
}

} // namespace schedscope::stages
