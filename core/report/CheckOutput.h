#pragma once

#include "model/Json.h"
#include "presentation/CheckReport.h"
#include "report/Sheet.h"

namespace schedscope {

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
