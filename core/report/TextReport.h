#pragma once

#include "diagnosis/NodeQuestion.h"
#include "diagnosis/ReplicaGroups.h"
#include "fixes/Fixes.h"
#include "presentation/Comparison.h"
#include "presentation/Forecast.h"
#include "presentation/RootCauses.h"
#include "report/Sheet.h"
#include "simulation/Capacity.h"
#include "whatif/WhatIf.h"

namespace schedscope {

/// The headline, its two sentences, and the details.
void printAccount(Sheet& out, const Text& title, const Account& account);
/// The way from the workload to the root.
void printChain(Sheet& out, const Cause& cause);
/// The evidence that follows the verdict.
void printEvidence(Sheet& out, const Trace& trace);
void printNodeQuestion(Sheet& out, const NodeQuestion& question);

/// A line for each workload, and each root cause once.
void printRootCauses(Sheet& out, std::span<const RootCause> roots);
void printDoubts(Sheet& out, std::span<const Doubt> doubts);
/// For a cell of a table.

Sheet::Row headerRow(std::initializer_list<Text> titles);
/// A line for each pod, with its age, priority and scheduler. `groups` has them all.
void printWideQueue(Sheet& out, const Cluster& cluster, std::span<const Pod* const> pods, const ReplicaGroups& groups);
/// In place of a list without pods: what waits outside the namespace or the filter, and what was not looked at.
void printEmptyQueue(Sheet& out, const Cluster& cluster, const Symbol& ns, bool isFiltered);
/// A what-if is told by workload, and step by step only if `listsPods`.
void printForecast(Sheet& out, const Forecast& forecast, bool listsPods);
/// How many objects there are of each kind, and what was not collected.
void printInventory(Sheet& out, const Cluster& cluster);

void printEdits(Sheet& out, std::span<const EditRecord> edits);
void printAdvice(Sheet& out, const Advice& advice);
void printCapacity(Sheet& out, const Pod& pod, const Capacity& capacity);
void printComparison(Sheet& out, const Comparison& comparison, bool listsPods);

} // namespace schedscope
