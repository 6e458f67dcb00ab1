#include "diagnosis/Summary.h"
#include "report/CheckOutput.h"
#include "report/JsonLists.h"
#include "report/JsonReport.h"

namespace schedscope {
namespace {

Document documentOf(const Comparison::Result& result) {
    return Document::mapping({{"state", result.state}, {"node", nameOrNull(result.node)}});
}

} // namespace

void writeEdits(JsonWriter& json, std::span<const EditRecord> edits) {
    writeObjects(json, edits, [&](const EditRecord& record) {
        json.key("edit").text(record.edit);
        json.key("changes").list(record.changes, [&](const Change& change) {
            json.document(Document::mapping({{"object", change.object},
                                             {"field", change.field},
                                             {"before", change.before},
                                             {"after", change.after}}));
        });
        writeTexts(json.key("consequences"), record.consequences);
        json.key("evictions").list(record.evictions, [&](const Eviction& each) {
            json.document(Document::mapping({{"pod", keyOf(each.pod)},
                                             {"node", each.node},
                                             {"afterSeconds", each.afterSeconds},
                                             {"replaced", each.isReplaced}}));
        });
    });
}

void writeCapacity(JsonWriter& json, const Pod& pod, const Capacity& capacity) {
    json.key("pod").text(pod.key());
    json.key("copies").number(static_cast<std::int64_t>(capacity.copies));
    json.key("nodes").list(capacity.nodes, [&](const auto& each) {
        json.document(Document::mapping({{"name", each.first}, {"copies", each.second}}));
    });
    json.key("next").document(!capacity.next ? Document()
                                             : Document::mapping({{"outcome", nameOf(capacity.next->outcome)},
                                                                  {"message", capacity.next->message},
                                                                  {"summary", describeLimit(capacity).str()}}));
    writeDoubts(json, capacity.doubts);
}

void writeForecast(JsonWriter& json, const Forecast& forecast) {
    std::vector<std::string> evicted;
    writeObjects(json.key("steps"), forecast.steps, [&](const Simulation::Step& step) {
        json.key("pod").text(step.pod);
        json.key("outcome").text(nameOf(step.outcome));
        json.key("node").document(nameOrNull(step.node));
        json.key("message").text(step.message);
        writeTexts(json.key("victims"), step.victims);
        writeTexts(json.key("changed"), step.changed);
        writeDoubts(json, step.doubts);
        evicted.insert(evicted.end(), step.victims.begin(), step.victims.end());
    });
    json.key("bound").beginObject();
    for (const auto& [pod, node] : forecast.bound) {
        json.key(pod).text(node.view());
    }
    json.endObject();
    writeTexts(json.key("evicted"), evicted);
    writeTexts(json.key("pending"), forecast.pending);
    json.key("stillQueued").list(forecast.queued, [&](const auto& each) { json.text(each.first); });
    writeAddedNodes(json, forecast.addedNodes);
    const Forecast::Totals& totals = forecast.totals;
    json.key("totals").document(
        Document::mapping({{"bound", totals.bound}, {"evicted", totals.evicted}, {"pending", totals.pending}}));
    if (forecast.impact) {
        writeImpact(json, *forecast.impact);
    }
}

void writeComparison(JsonWriter& json, const Comparison& comparison) {
    writeObjects(json.key("pods"), comparison.rows, [&](const Comparison::Row& row) {
        json.key("pod").text(keyOf(row.pod));
        json.key("before").document(documentOf(row.before));
        json.key("after").document(documentOf(row.after));
        json.key("cause").text(row.cause.str());
    });
    json.key("unchanged").number(static_cast<std::int64_t>(comparison.unchanged));
    writeImpact(json, comparison.impact);
}

} // namespace schedscope
