#pragma once

#include "batch/Round.h"
#include "framework/Trace.h"

namespace schedscope::batch::volcano {

/// The scheduler's actions and tiers of plugins.
struct Settings {
    /// Throws Error, with the place.
    explicit Settings(const Cluster& cluster);

    /// Null if it is in no tier.
    const Document& plugin(std::string_view name) const;
    bool has(std::string_view name) const { return !plugin(name).isNull(); }
    double argument(std::string_view name, std::string_view key, double ifAbsent) const;
    void score(Trace& trace) const;

    Document document;
    std::vector<std::string> actions;
    /// What is assumed, or not modelled.
    std::vector<Text> doubts;
};

} // namespace schedscope::batch::volcano
