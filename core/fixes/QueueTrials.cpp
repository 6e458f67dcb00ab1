#include "fixes/QueueTrials.h"

#include "batch/Queues.h"
#include "diagnosis/QueueCause.h"
#include "diagnosis/Remedy.h"
#include "fixes/Management.h"
#include "model/Json.h"
#include "model/Strings.h"
#include "whatif/ShellWords.h"
#include "whatif/WhatIf.h"

#include <fmt/format.h>

namespace schedscope::fixes {
namespace {

using Reach = batch::Proposal::Reach;

Remedy remedyFor(const batch::Proposal& proposal) {
    if (proposal.object == nullptr) {
        const std::string manifest = toJson(proposal.patch);
        return {.edits = {commandLine({"apply"}, {}, {"--inline", manifest})},
                .commands = {fmt::format("printf %s {} | kubectl create -f -", joinShellWords(std::array{manifest}))}};
    }
    const Object& object = *proposal.object;
    const KindInfo& info = infoOf(object.kind);
    // Several groups have Workloads, Queues and PodGroups.
    const std::string type = info.traits.isOptional && !info.group().empty()
                                 ? fmt::format("{}.{}", info.plural, info.group())
                                 : lowercased(info.name);
    return Remedy().run(proposal.patch.isNull() ? commandLine({"delete", type, object.name.str()}, object.ns)
                                                : patchLine(type, object.ns, object.name, proposal.patch,
                                                            proposal.patch.isMapping() ? "merge" : "json"));
}

} // namespace

std::vector<batch::Proposal> QueueTrials::proposals() const {
    constexpr std::size_t mostLeftovers = 3;
    std::vector<batch::Proposal> all;
    for (const batch::Holder& holder : ticket_.holders ? *ticket_.holders : batch::Holders()) {
        if (holder.idle != nullptr && holder.id != ticket_.id && all.size() < mostLeftovers) {
            const bool hasPods = batch::roundOf(cluster_)->ticketOf(holder.idle) != nullptr;
            all.push_back({Text::tr("Delete the PodGroup %1, which reserves room and runs nothing", keyOf(holder.id)),
                           hasPods ? Reach::OthersWork : Reach::SharedQueue, holder.idle});
        }
    }
    if (ticket_.propose) {
        std::ranges::move(ticket_.propose(), std::back_inserter(all));
    }
    std::ranges::stable_sort(all, {}, &batch::Proposal::reach);
    return all;
}

void QueueTrials::warnOfNodes(Fix& fix, const ClusterPtr& edited, const batch::Ticket& admitted) const {
    const ClusterPtr after = batch::afterTickets(edited, {&admitted, 1});
    std::vector<const Pod*> pods;
    if (after && admitted.object->kind == Kind::Job) {
        pods = Owner::named(Kind::Job, admitted.object->ns, admitted.object->name).pods(*after);
    } else if (after) {
        std::ranges::transform(admitted.pods, std::back_inserter(pods),
                               [&](const Pod* pod) { return after->find<Pod>(pod->ns, pod->name); });
    }
    std::erase_if(pods, [](const Pod* pod) { return !pod->isWaiting(); });
    if (const std::size_t placed = pods.empty() ? 0 : placeTogether(scheduler_, after, pods).fitCount;
        placed < pods.size()) {
        fix.sideEffects.push_back(Text::tr("Then only %1 of its %2 find a node.", placed, podsText(pods.size())));
    }
}

bool QueueTrials::prove(Fix& fix) const {
    if (request_.pause) {
        request_.pause();
    }
    ClusterPtr edited = cluster_;
    for (const std::string& edit : fix.edits) {
        edited = applyEdit(edited, edit, ticket_.id.first).after;
    }
    const Object* subject = edited->find(ticket_.object->kind, ticket_.object->ns, ticket_.object->name);
    const batch::Round round = batch::playRound(edited, ticket_.system, subject);
    const auto own = std::ranges::find(round.tickets, ticket_.id, &batch::Ticket::id);
    if (own == round.tickets.end() || own->hindrance != batch::Hindrance::None) {
        return false;
    }
    const batch::RoundPtr before = batch::roundOf(cluster_);
    std::vector<Text> displaced;
    for (const batch::Ticket& other : round.tickets) {
        const batch::Ticket* old = before->ticketOf(other.object);
        if (other.hindrance != batch::Hindrance::None && old != nullptr && old->hindrance == batch::Hindrance::None) {
            displaced.emplace_back(keyOf(other.id));
        }
    }
    if (!displaced.empty()) {
        fix.sideEffects.push_back(Text::tr("Then %1 must wait instead.", Text::list(displaced)));
    }
    fix.places = fix.of = std::max<std::size_t>(1, own->nodes.empty() ? own->members : own->nodes.size());
    fix.nodes.clear();
    std::ranges::transform(own->nodes, std::back_inserter(fix.nodes), &std::pair<const Pod*, Symbol>::second);
    fix.admission = fix.nodes.empty() ? Text::tr("%1 then admits it.", nameOf(ticket_.system)) : Text();
    if (goesOnToNodes(&*own)) {
        warnOfNodes(fix, edited, *own);
    }
    return true;
}

void QueueTrials::addTo(Advice& advice) const {
    constexpr std::array harms = {harm::slip, harm::exception, harm::newLabel, harm::hurry, harm::eviction};
    constexpr std::size_t mostFixes = 4;
    bool isNameMended = false;
    for (const batch::Proposal& proposal : proposals()) {
        // One way to make the missing object is enough, and a name that was only misspelt needs none.
        if (proposal.object == nullptr && isNameMended) {
            continue;
        }
        Fix fix{.title = proposal.title,
                .managedBy = proposal.object == nullptr ? Text() : managerOf(*proposal.object),
                .harm = harms.at(static_cast<std::size_t>(proposal.reach)),
                .isLastResort = proposal.reach == Reach::OthersWork};
        try {
            const Remedy remedy = remedyFor(proposal);
            fix.edits = remedy.edits;
            fix.commands = remedy.commands;
            if (!prove(fix)) {
                continue;
            }
        } catch (const Error&) {
            continue; // The server would refuse it.
        }
        if (proposal.reach < Reach::OtherQueue || proposal.object == nullptr) {
            advice.untried.clear();
        }
        isNameMended = isNameMended || proposal.object == nullptr || proposal.reach == Reach::Slip;
        (fix.isLastResort ? advice.lastResorts : advice.fixes).push_back(std::move(fix));
        if (advice.fixes.size() == (request_.wantsOnlyFirst ? 1 : mostFixes)) {
            return;
        }
    }
}

void QueueTrials::keepProved(std::vector<Fix>& fixes) const {
    std::vector<Fix> proved;
    for (Fix& fix : fixes) {
        if (prove(fix)) {
            proved.push_back(std::move(fix));
        }
    }
    fixes = std::move(proved);
}

} // namespace schedscope::fixes
