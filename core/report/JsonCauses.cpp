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

void writeQueued(JsonWriter& json, std::span<const GangStory> gangs) {
    writeObjects(json.key("queued"), gangs, [&](const GangStory& gang) {
        json.key("group").text(gang.group);
        json.key("system").text(gang.system);
        json.key("minimum").document(gang.minimum ? Document(*gang.minimum) : Document());
        json.key("members").number(gang.members);
        json.key("waiting").number(gang.waiting);
        json.key("placed").number(gang.placed);
        writeCause(json, gang.cause);
    });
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
