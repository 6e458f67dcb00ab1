#pragma once

#include "analysis/Simulation.h"
#include "report/Terminal.h"

namespace schedscope {

/// The full story of one pod.
void printExplanation(Terminal& out, const Trace& trace);

/// A line for each pod. Traces are added one by one, so that none need be kept.
class QueueListing {
public:
    void add(const Trace& trace);
    void print(Terminal& out) const;

private:
    std::vector<Terminal::Row> rows_;
    std::vector<Doubt> doubts_;
};

void printBypassed(Terminal& out, std::span<const Pod* const> pods);
void printSimulation(Terminal& out, const Simulation& simulation);
/// How many objects there are of each kind, and what was not collected.
void printInventory(Terminal& out, const Cluster& cluster);

} // namespace schedscope
