#include "diagnosis/QueueCause.h"

#include "batch/Queues.h"
#include "diagnosis/PodCause.h"
#include "model/AdmissionNote.h"

namespace schedscope {
namespace {

using batch::Hindrance;
using batch::Ticket;

Cause causeOfAdmitted(const Cluster& cluster, const Ticket& ticket) {
    const std::string_view system = nameOf(ticket.system);
    const Object& newest =
        ticket.pods.empty() ? *ticket.object : **std::ranges::max_element(ticket.pods, {}, &Pod::created);
    const auto age = cluster.now() - newest.created;
    // Each of them decides within seconds, so a longer wait shows what the model lacks.
    if (!cluster.isWhatIf() && !wasTyped(newest) && newest.created != Time() && age >= std::chrono::minutes(1)) {
        if (!ticket.recorded.empty()) {
            return {CauseCode::Queued,
                    Text::tr("It should fit, but %1 says \"%2\".", system, abridged(ticket.recorded, 65))};
        }
        return Cause{CauseCode::SchedulerAbsent,
                     Text::tr("It should fit, but %1 has not let it in for %2.", system, formatAge(age))}
            .rootedIn(std::string(system))
            .advise(Text::tr("Check that %1 runs, and read its log", system));
    }
    return {CauseCode::Fits, ticket.nodes.empty() ? Text::tr("%1 would admit it to the queue %2.", system, ticket.queue)
                             : ticket.nodes.size() == 1
                                 ? Text::tr("%1 would place it on %2.", system, ticket.nodes.front().second)
                                 : Text::tr("%1 would place all %2 waiting pods.", system, ticket.nodes.size())};
}

Cause causeOfMisfit(const Ticket& ticket) {
    const TracePtr trace =
        batch::schedulerOf(*ticket.misfitAmong, *ticket.misfit).value().judge(ticket.misfitAmong, *ticket.misfit);
    return causeOnPresentNodes(*trace, Diagnosis::of(*trace));
}

void noteHolders(Cause& cause, const Ticket& ticket) {
    const Symbol resource = ticket.lacking.empty() ? Symbol("pods") : ticket.lacking.begin()->first;
    const auto held = [&](const batch::Holder* holder) { return batch::valueIn(holder->amounts, resource); };
    std::vector<const batch::Holder*> holders;
    const batch::Holder* enough = nullptr;
    for (const batch::Holder& holder : *ticket.holders) {
        if (held(&holder) > 0 && holder.id != ticket.id) {
            holders.push_back(&holder);
            const bool suffices = !ticket.lacking.empty() && batch::excessOf(ticket.lacking, holder.amounts).empty();
            enough = suffices && (enough == nullptr || held(&holder) < held(enough)) ? &holder : enough;
        }
    }
    if (holders.empty()) {
        return;
    }
    std::ranges::stable_sort(holders, std::greater(), held);
    const Text list = Text::list(textsOf(holders, [&](const batch::Holder* each) {
        return keyOf(each->id) + " (" + formatAmount(resource, held(each)) + ')';
    }));
    const auto idle = std::ranges::find_if(holders, [](const batch::Holder* each) { return each->idle != nullptr; });
    cause.note(idle == holders.end() ? Text()
                                     : Text::tr("%1 reserves %2 %3 and runs nothing.", keyOf((*idle)->id),
                                                formatAmount(resource, held(*idle)), resource));
    cause.note(
        Text::join({Text::tr("The %1 is held by %2.", resource, list),
                    enough == nullptr ? Text() : Text::tr("The end of %1 would free enough.", enough->id.second)},
                   " "));
}

Cause causeOfHeld(const Ticket& ticket) {
    Cause cause = ticket.hindrance == Hindrance::Nodes
                      ? causeOfMisfit(ticket)
                      : Cause{ticket.hindrance == Hindrance::Preempting   ? CauseCode::Preempting
                              : ticket.hindrance == Hindrance::TooFewPods ? CauseCode::GangIncomplete
                                                                          : CauseCode::Queued,
                              ticket.reason, ticket.lacking.empty() ? Symbol() : ticket.lacking.begin()->first};
    cause.notes.insert(cause.notes.begin(), ticket.notes.begin(), ticket.notes.end());
    if (ticket.holders && ticket.hindrance == Hindrance::Queue) {
        noteHolders(cause, ticket);
        cause.rootedIn(ticket.queue.str() + '/' + cause.resource.str());
    }
    if (!ticket.advice.empty()) {
        cause.advise(ticket.advice);
    }
    if (ticket.place > 0) {
        cause.chain.insert(cause.chain.begin(), {"queue/" + ticket.queue.str(),
                                                 Text::tr("It is number %1 of those that wait in it.", ticket.place)});
    }
    return cause;
}

} // namespace

Cause causeOf(const Cluster& cluster, const Ticket& ticket) {
    Cause cause = ticket.hindrance == Hindrance::None ? causeOfAdmitted(cluster, ticket) : causeOfHeld(ticket);
    if (!ticket.recorded.empty() && !cluster.isWhatIf()) {
        const std::string_view system = nameOf(ticket.system);
        const bool agrees = ticket.recorded == ticket.message;
        cause.link(*ticket.object, agrees ? Text::tr("%1 agrees: \"%2\".", system, ticket.recorded)
                                          : Text::tr("%1 last said \"%2\".", system, ticket.recorded));
        if (!agrees && ticket.message) {
            cause.note(Text::tr("%1's last message differs: by these objects it would say \"%2\".", system,
                                abridged(*ticket.message, 200)));
        }
    }
    return cause;
}

std::optional<Cause> causeInQueue(const ClusterPtr& cluster, const Pod& pod) {
    const batch::RoundPtr round = batch::mayHold(*cluster, pod) ? batch::roundOf(cluster) : nullptr;
    const Ticket* ticket = round ? round->ticketOf(&pod) : nullptr;
    if (ticket == nullptr) {
        return std::nullopt;
    }
    const auto placed = std::ranges::find(ticket->nodes, &pod, &std::pair<const Pod*, Symbol>::first);
    if (placed != ticket->nodes.end() && ticket->hindrance != Hindrance::None) {
        return Cause{CauseCode::Fits, Text::tr("%1 would place it on %2.", nameOf(ticket->system), placed->second)};
    }
    Cause cause = causeOf(*cluster, *ticket);
    std::ranges::for_each(ticket->doubts, [&](const Text& doubt) { cause.note(Text::tr("%1.", doubt)); });
    return cause;
}

bool goesOnToNodes(const Ticket* ticket) {
    return ticket != nullptr && ticket->system == batch::System::Kueue && ticket->hindrance == Hindrance::None;
}

const Ticket* ticketOf(const QueueRun& run, const Workload& workload) {
    const batch::Round& round = run.queued();
    const Ticket* ticket = round.ticketOf(workload.object);
    for (const Pod* pod : round.tickets.empty() ? std::span<const Pod* const>() : workload.waiting) {
        const Ticket* own = round.ticketOf(pod);
        ticket = own != nullptr && (ticket == nullptr || ticket->hindrance == Hindrance::None) ? own : ticket;
    }
    return ticket;
}

} // namespace schedscope
