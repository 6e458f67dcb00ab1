#pragma once

#include "model/Cluster.h"

namespace schedscope::history {

/// An object that is not the same in two dumps.
struct Drift {
    /// Pods, events and what controllers derive are left out, as they always differ.
    static std::vector<Drift> between(const Cluster& before, const Cluster& after);

    /// As `referenceTo` gives it.
    std::string object;
    /// "added", "removed" or "changed".
    std::string_view how;
    /// Such as "spec.taints".
    std::vector<std::string> fields = {};
};

} // namespace schedscope::history
