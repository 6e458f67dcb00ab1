#pragma once

#include "model/Manifest.h"
#include "model/Time.h"

namespace schedscope::describe {

/// Nothing where kubectl printed `<unknown>`.
using Age = std::optional<std::chrono::seconds>;

/// For the limits that a namespace lists without the names of their ranges.
inline constexpr std::string_view unnamedLimitRange = "unnamed";

struct EventRow {
    /// The event without its subject and its times.
    Document document;
    Age sinceFirst;
    Age sinceLast;
};

struct PodRow {
    std::string ns;
    std::string name;
    /// The pod's totals of CPU and memory.
    Document resources;
    Age age;
};

/// A node's "Non-terminated Pods" and "Allocated resources".
struct PodTable {
    std::vector<PodRow> rows;
    Document allocated;
    /// It has as many rows as it announces.
    bool isComplete = false;
};

/// One object of `kubectl describe` text. Its ages become times only once all files are read.
struct Description {
    Kind kind = Kind::Pod;
    /// In the API's fields.
    Document document;
    Origin origin;
    std::vector<EventRow> events = {};
    PodTable pods = {};
    /// Of the deletion timestamp.
    std::optional<std::chrono::seconds> terminatingFor = {};
    /// The latest time that the text names.
    Time latest = {};
};

} // namespace schedscope::describe
