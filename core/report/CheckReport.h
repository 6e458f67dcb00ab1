#pragma once

#include "checks/Shrinkage.h"
#include "checks/Upgrade.h"
#include "model/Json.h"
#include "report/Sheet.h"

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

    std::size_t failureCount() const { return std::ranges::count(checks, false, &Check::passes); }
    bool passes() const { return failureCount() == 0 && incomplete.empty() && (!isStrict || doubts.empty()); }
};

/// The stranded workloads, whole, and then the remarks.
void printImpact(Sheet& out, const Impact& impact);
void printChecks(Sheet& out, const CheckReport& report);
void printSizing(Sheet& out, const Growth& growth, const Shrinkage& shrinkage);

/// These write fields of an object that the caller has begun.
void writeImpact(JsonWriter& json, const Impact& impact);
void writeChecks(JsonWriter& json, const CheckReport& report);
void writeSizing(JsonWriter& json, const Growth& growth, const Shrinkage& shrinkage);

/// One suite, with a test case for each check.
std::string junitOf(const CheckReport& report);

} // namespace schedscope
