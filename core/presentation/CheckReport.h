#pragma once

#include "checks/Shrinkage.h"
#include "checks/Upgrade.h"

namespace schedscope {

/// The answer of `check`.
struct CheckReport {
    /// "drain", "outage" or "apply".
    std::string_view event;
    std::vector<Check> checks;
    /// For a rolling drain. Its checks have been moved here.
    std::optional<Upgrade> upgrade = {};
    /// Those of all checks, and those about the dump.
    std::vector<Doubt> doubts = {};
    /// Why nothing can pass: there are no nodes or no pods.
    Text incomplete = {};
    bool isStrict = false;

    /// Fills `doubts`, once the checks have run.
    void gatherDoubts(const Cluster& cluster);
    /// "Not safe: 2 of 3 outages strand pods."
    Text verdict() const;
    std::size_t failureCount() const { return std::ranges::count(checks, false, &Check::passes); }
    bool passes() const { return failureCount() == 0 && incomplete.empty() && (!isStrict || doubts.empty()); }
};

/// "Add 3 nodes.", and "No node can be removed."
Text verdictOf(const Growth& growth);
Text verdictOf(const Shrinkage& shrinkage);

} // namespace schedscope
