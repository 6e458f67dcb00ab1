#pragma once

#include "diagnosis/NodeQuestion.h"
#include "diagnosis/ReplicaGroups.h"
#include "fixes/Fixes.h"
#include "presentation/Comparison.h"
#include "report/Sheet.h"
#include "simulation/Capacity.h"
#include "simulation/Simulation.h"
#include "whatif/WhatIf.h"

namespace schedscope {

/// The pod, its outcome and the summary.
void printVerdict(Sheet& out, const Trace& trace);
/// The evidence that follows the verdict.
void printEvidence(Sheet& out, const Trace& trace);
void printNodeQuestion(Sheet& out, const NodeQuestion& question);

/// A line for each pod, or for each group with one owner and one cause.
void printQueue(Sheet& out, const ReplicaGroups& groups, std::span<const Doubt> doubts);
/// A line for each pod, with its age, priority and scheduler. `groups` has them all.
void printWideQueue(Sheet& out, const Cluster& cluster, std::span<const Pod* const> pods, const ReplicaGroups& groups,
                    std::span<const Doubt> doubts);
/// In place of a list without pods: what waits outside the namespace or the filter, and what was not looked at.
void printEmptyQueue(Sheet& out, const Cluster& cluster, const Symbol& ns, bool isFiltered);
void printBypassed(Sheet& out, std::span<const Pod* const> pods);
void printSimulation(Sheet& out, const Simulation& simulation);
/// How many objects there are of each kind, and what was not collected.
void printInventory(Sheet& out, const Cluster& cluster);

void printEdits(Sheet& out, std::span<const EditRecord> edits);
void printAdvice(Sheet& out, const Advice& advice);
void printCapacity(Sheet& out, const Pod& pod, const Capacity& capacity);
void printComparison(Sheet& out, const Comparison& comparison);

} // namespace schedscope
