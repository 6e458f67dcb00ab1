#include "diagnosis/Summary.h"
#include "report/JsonLists.h"
#include "report/JsonReport.h"

namespace schedscope {
namespace {

std::string keyOf(const SymbolPair& name) {
    return name.first.str() + '/' + name.second.str();
}

Document documentOf(const Comparison::Result& result) {
    return Document::mapping({{"state", result.state}, {"node", nameOrNull(result.node)}});
}

} // namespace

void writeEdits(JsonWriter& json, std::span<const EditRecord> edits) {
    writeObjects(json.key("edits"), edits, [&](const EditRecord& record) {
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

void writeComparison(JsonWriter& json, const Comparison& comparison) {
    writeObjects(json.key("pods"), comparison.rows, [&](const Comparison::Row& row) {
        json.key("pod").text(keyOf(row.pod));
        json.key("before").document(documentOf(row.before));
        json.key("after").document(documentOf(row.after));
        json.key("cause").text(row.cause.str());
    });
    json.key("unchanged").number(static_cast<std::int64_t>(comparison.unchanged));
}

} // namespace schedscope
