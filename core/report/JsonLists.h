#pragma once

#include "diagnosis/Account.h"
#include "framework/Status.h"
#include "model/Json.h"

namespace schedscope {

template <class Range, class FieldWriter>
void writeObjects(JsonWriter& json, const Range& range, const FieldWriter& writeFields) {
    json.list(range, [&](const auto& item) {
        json.beginObject();
        writeFields(item);
        json.endObject();
    });
}

/// Writes a list of anything that a Text can be made of.
template <class Range>
void writeTexts(JsonWriter& json, const Range& texts) {
    json.list(texts, [&](const Text& text) { json.text(text.str()); });
}

inline void writeAccount(JsonWriter& json, const Account& account) {
    json.key("summary").text(account.summary().str());
    writeTexts(json.key("details"), account.details());
}

inline void writeDoubts(JsonWriter& json, std::span<const Doubt> doubts) {
    writeObjects(json.key("uncertain"), doubts, [&](const Doubt& doubt) {
        json.key("plugin").text(doubt.plugin);
        json.key("cause").text(doubt.cause.str());
    });
}

inline void writeAddedNodes(JsonWriter& json, const std::map<Symbol, std::size_t>& nodesByPool) {
    json.key("addedNodes").beginObject();
    for (const auto& [pool, count] : nodesByPool) {
        json.key(pool.view()).document(count);
    }
    json.endObject();
}

/// Null for an empty name.
inline Document nameOrNull(const Symbol& name) {
    return name.empty() ? Document() : Document(name);
}

} // namespace schedscope
