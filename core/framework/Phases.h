#pragma once

#include "framework/Precedent.h"

/// The parts of a scheduling cycle. Each adds to the trace, and throws Error where upstream ends the cycle
/// with one. `precedent` may be null.
namespace schedscope {

/// PreFilter, Filter and the extenders' filters: fills `filters`, `firstFailures` and the feasible nodes.
void runFilters(Trace& trace, Precedent* precedent);

/// PreScore, Score, NormalizeScore and the extenders' priorities: fills `scores`, `totals` and `bestNodes`.
void runScores(Trace& trace, Precedent* precedent);

/// The error of a Filter or a Score that a profile runs without its PreFilter or PreScore.
Status missingPreparation(const PluginInfo& plugin, Point prePoint);

} // namespace schedscope
