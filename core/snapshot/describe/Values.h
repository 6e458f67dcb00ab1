#pragma once

#include "model/Time.h"
#include "snapshot/describe/Section.h"

/// From the ways in which `kubectl describe` prints values to those of the API. Each gives null for a section that is
/// absent or empty, and throws SyntaxError for one that it cannot read.
namespace schedscope::describe {

/// Leaves out null values; null if none is left.
Document fieldsOf(std::vector<Document::Member> members);
/// Null if there is no item.
Document listOf(std::vector<Document> items);
/// Null for an empty text.
Document textOf(std::string_view text);
inline Document textOf(const Section& section) {
    return textOf(section.value());
}

Document numberOf(const Section& section);
/// The number before `word` in "3 desired | 2 updated".
Document numberBefore(const Section& section, std::string_view word);
/// A number or a percentage.
Document numberOrText(std::string_view text);
/// "true", "True" or "Yes".
bool isSet(const Section& section);
Document quantityIn(const Line& line, std::string_view text);
/// Lines such as "cpu: 100m".
Document resourcesOf(const Section& section);

/// The first time such as "Mon, 02 Jan 2006 15:04:05 -0700" in a text.
std::optional<Time> timeIn(std::string_view text);
Document timestampIn(std::string_view text);
/// "5m30s" or "2y7d"; nothing for `<unknown>`.
std::optional<std::chrono::seconds> ageIn(std::string_view text);

Document labelsOf(const Section& section);
Document annotationsOf(const Section& section);
/// "app=web,tier in (a,b)". `<none>` selects everything.
Document selectorIn(const Line& line, std::string_view text);
Document selectorOf(const Section& section);

/// The rows of a table of conditions, with those columns that the kind prints.
Document conditionsOf(const Section& section);

} // namespace schedscope::describe
