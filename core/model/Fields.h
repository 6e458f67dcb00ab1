#pragma once

#include "model/Document.h"

#include <algorithm>
#include <functional>
#include <type_traits>

/// Helpers for reading the fields of a Document. Each throws BadValue for a wrong one.
namespace schedscope {

/// Keys and list positions, from the root of a document.
struct FieldPath {
    struct Step {
        std::string key;
        std::optional<std::size_t> index;
    };
    std::vector<Step> steps;

    /// The path of the value that lives at `address` inside `root`; empty if none does.
    static FieldPath find(const Document& root, const Document* address);

    /// "spec.containers[0].image"
    std::string str() const;
    /// "spec.containers[0].image: CAUSE"
    Text describe(const Text& cause) const;
};

template <class Reader>
auto readList(const Document& list, Reader read) {
    std::vector<std::decay_t<std::invoke_result_t<Reader, const Document&>>> result;
    result.reserve(list.items().size());
    for (const Document& item : list.items()) {
        result.push_back(std::invoke(read, item));
    }
    return result;
}

template <class Mapper>
Document mapList(const Document& list, Mapper map) {
    return list.isNull() ? list : Document::list(readList(list, map));
}

/// The items that pass; null if none does.
template <class Test>
Document filterList(const Document& list, Test keeps) {
    std::vector<Document> kept;
    std::ranges::copy_if(list.items(), std::back_inserter(kept), keeps);
    return kept.empty() ? Document() : Document::list(std::move(kept));
}

template <class Range, class Value>
bool contains(const Range& range, const Value& value) {
    return std::find(std::begin(range), std::end(range), value) != std::end(range);
}

std::vector<Symbol> readSymbols(const Document& list);
const Document& require(const Document& parent, std::string_view key);
std::int64_t readBetween(const Document& value, std::int64_t least, std::int64_t most, std::int64_t ifNull);
std::int32_t readInt32(const Document& value, std::int32_t ifNull = 0);

/// The position of the value among `choices`. Null and "" give `ifEmpty`, or are refused without one.
std::size_t readChoice(const Document& value, std::span<const std::string_view> choices,
                       std::optional<std::size_t> ifEmpty = {});
std::size_t readChoice(const Document& value, std::initializer_list<std::string_view> choices,
                       std::optional<std::size_t> ifEmpty = {});

/// Refuses a mapping with any other key than the space-separated `known`, and suggests the nearest.
/// A key among `ofPodSpec` is reported as misplaced.
void refuseUnknownKeys(const Document& mapping, std::string_view known, std::string_view ofPodSpec = {});

/// How many letters must be added, dropped or changed, whatever their case.
std::size_t editDistance(std::string_view from, std::string_view to);
/// The candidate that `word` is probably a misspelling of.
std::optional<std::string_view> nearestWord(std::string_view word, std::span<const std::string_view> candidates);

} // namespace schedscope
