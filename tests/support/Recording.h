#pragma once

#include "support/Worlds.h"

namespace schedscope::testing {

/// A scenario, and what the real kube-scheduler said of each of its pending pods. See tests/lab/README.md.
struct Recording {
    enum class Form : std::uint8_t { Stored, Typed };

    static std::vector<Recording> readAll(const std::string& path);

    Workspace open(Form form) const;
    /// A line for each way in which the reports differ from the recorded verdicts.
    std::string differencesIn(const Workspace& world) const;

    Document source;
};

} // namespace schedscope::testing
