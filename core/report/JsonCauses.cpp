#include "diagnosis/QueueCause.h"
#include "report/JsonLists.h"
#include "report/JsonReport.h"

namespace schedscope {

namespace {

void writeFixes(JsonWriter& json, std::span<const Fix> fixes) {
    writeObjects(json, fixes, [&](const Fix& fix) {
        json.key("title").text(fix.title.str());
        writeTexts(json.key("nodes"), fix.nodes);
        writeTexts(json.key("edits"), fix.edits);
        writeTexts(json.key("commands"), fix.commands);
        writeTexts(json.key("sideEffects"), fix.sideEffects);
        json.key("dangerous").flag(fix.isDangerous);
        json.key("places").document(fix.places);
        json.key("of").document(fix.of);
        writeTexts(json.key("evicts"), fix.evicts);
        json.key("restarts").number(fix.restarts);
        json.key("managedBy").document(fix.managedBy.empty() ? Document() : Document(fix.managedBy.str()));
        if (!fix.fragment.empty()) {
            json.key("fragment").text(fix.fragment);
        }
    });
}

} // namespace

void writeCause(JsonWriter& json, const Cause& cause) {
    json.key("cause").beginObject();
    json.key("code").text(nameOf(cause.code));
    json.key("resource").document(nameOrNull(cause.resource));
    json.key("headline").text(cause.headline.str());
    writeObjects(json.key("chain"), cause.chain, [&](const Cause::Link& link) {
        json.key("object").text(link.object);
        json.key("fact").text(link.fact.str());
    });
    json.endObject();
}

void writeWorkloads(JsonWriter& json, std::span<const WorkloadStory> stories) {
    writeObjects(json.key("workloads"), stories, [&](const WorkloadStory& story) {
        json.key("workload").text(story.workload.reference());
        json.key("desired").number(story.workload.desired);
        json.key("ready").number(story.workload.ready);
        json.key("waiting").number(std::ssize(story.workload.waiting));
        json.key("fitTogether").number(story.fitTogether);
        json.key("awaitsNode").flag(story.cause.awaitsNode);
        json.key("sinceSeconds").number(story.age.value_or(std::chrono::seconds()).count());
        writeCause(json, story.cause);
        writeAccount(json, story.account());
    });
}

void writeAutoscaling(JsonWriter& json, const autoscaling::Answer& answer) {
    json.key("autoscaling").beginObject();
    json.key("autoscaler").text(nameOf(answer.autoscaler));
    json.key("prospect").text(nameOf(answer.prospect));
    json.key("pool").document(nameOrNull(answer.pool));
    writeTexts(json.key("instanceTypes"), answer.instanceTypes);
    writeObjects(json.key("pools"), answer.pools, [&](const autoscaling::PoolAnswer& pool) {
        std::vector<std::string> reasons;
        std::ranges::for_each(pool.refusals,
                              [&](const auto& each) { std::ranges::copy(each.reasons, std::back_inserter(reasons)); });
        json.key("name").text(pool.name.view());
        json.key("accepts").document(pool.refusals.empty() && !pool.accepts() ? Document() : Document(pool.accepts()));
        writeTexts(json.key("reasons"), reasons);
        writeTexts(json.key("details"),
                   textsOf(pool.refusals, [](const auto& each) { return Text::tr("It %1.", each.detail); }));
    });
    json.key("detail").text(answer.detail.str());
    json.key("trouble").text(answer.trouble.str());
    json.key("command").text(answer.command);
    json.key("message").text(answer.message);
    json.endObject();
}

namespace {

void writeTicket(JsonWriter& json, const batch::Ticket& ticket) {
    json.key("group").text(keyOf(ticket.id));
    json.key("system").text(nameOf(ticket.system));
    json.key("minimum").number(ticket.minimum);
    json.key("members").number(ticket.members);
    json.key("waiting").number(ticket.system == batch::System::Kueue ? ticket.members : std::ssize(ticket.pods));
    json.key("placed").number(std::ssize(ticket.nodes));
    json.key("queue").document(ticket.queue.empty() ? Document() : Document(ticket.queue));
    json.key("place").document(ticket.place == 0 ? Document() : Document(ticket.place));
    json.key("admitted").flag(ticket.isAdmitted);
    json.key("message").document(ticket.message ? Document(*ticket.message) : Document());
    json.key("recorded").document(ticket.recorded.empty() ? Document() : Document(ticket.recorded));
    json.key("victims").list(ticket.victims, [&](const SymbolPair& victim) { json.text(keyOf(victim)); });
    json.key("nodes").beginObject();
    std::ranges::for_each(ticket.nodes,
                          [&](const auto& each) { json.key(each.first->name.view()).text(each.second.view()); });
    json.endObject();
    json.key("flavors").beginObject();
    for (const auto& [set, flavors] : ticket.flavors) {
        json.key(set.view()).beginObject();
        std::ranges::for_each(flavors, [&](const auto& each) { json.key(each.first.view()).text(each.second.view()); });
        json.endObject();
    }
    json.endObject();
}

} // namespace

void writeQueued(JsonWriter& json, const QueueRun& run, std::span<const Pod* const> pods,
                 const std::function<bool(const batch::Ticket&)>& includes) {
    json.key("queued").beginList();
    for (const GangStory& gang : GangStory::allOf(run, pods)) {
        json.beginObject();
        json.key("group").text(gang.group);
        json.key("system").text(gang.system);
        json.key("minimum").document(gang.minimum ? Document(*gang.minimum) : Document());
        json.key("members").number(gang.members);
        json.key("waiting").number(gang.waiting);
        json.key("placed").number(gang.placed);
        writeCause(json, gang.cause);
        json.endObject();
    }
    for (const batch::Ticket& ticket : run.queued().tickets) {
        if (includes(ticket)) {
            json.beginObject();
            writeTicket(json, ticket);
            writeCause(json, causeOf(*run.start, ticket));
            json.endObject();
        }
    }
    json.endList();
}

void writeFixReport(JsonWriter& json, const FixReport& report) {
    const Advice& advice = report.advice;
    json.key("pod").text(report.pod);
    json.key("outcome").text(nameOf(report.outcome));
    writeCause(json, report.cause);
    writeAccount(json, report.account);
    std::vector<Doubt> doubts = report.doubts;
    doubts.insert(doubts.end(), advice.doubts.begin(), advice.doubts.end());
    writeDoubts(json, doubts);
    writeObjects(json.key("advice"), advice.untried, [&](const UntriedRemedy& remedy) {
        json.key("title").text(remedy.title.str());
        writeTexts(json.key("commands"), remedy.commands);
    });
    writeFixes(json.key("fixes"), advice.fixes);
    writeFixes(json.key("lastResorts"), advice.lastResorts);
    json.key("note").text(advice.note.str());
}

} // namespace schedscope
