#pragma once

#include "framework/Status.h"
#include "model/NodeIndex.h"
#include "model/Occupancy.h"
#include "model/Pod.h"
#include "model/Time.h"
#include "model/Workloads.h"

namespace schedscope {

/// Whom a pod could evict, on each node where that would let it fit.
struct Preemption {
    struct Victim {
        const Pod* pod = nullptr;
        /// A budget that this eviction would break.
        const DisruptionBudget* brokenBudget = nullptr;
    };

    /// Upstream's tie-breaks, in their order.
    enum class Criterion : std::uint8_t { Violations, HighestPriority, PrioritySum, VictimCount, StartTime, Chance };
    /// One number for each criterion; the least wins.
    using Rank = std::array<std::int64_t, 5>;

    struct Candidate {
        NodeIndex node{};
        std::size_t firstVictim = 0;
        std::size_t victimCount = 0;
        std::int64_t pdbViolations = 0;
        Rank rank{};
    };

    /// In the order of their nodes' names.
    std::vector<Candidate> candidates;
    /// One list for all candidates, so that trying a node allocates nothing.
    std::vector<const Resident*> victims;
    /// One for each victim, or none at all where no budget covers any pod.
    std::vector<const DisruptionBudget*> brokenBudgets;
    /// The candidates that tie for best. The first is the chosen one.
    std::vector<Candidate> best;
    /// What set the best apart from the next; nothing if there is only one candidate.
    std::optional<Criterion> decidedBy;
    /// How many candidates the real scheduler would stop at.
    std::size_t candidatesWanted = 0;

    std::vector<Victim> victimsOf(const Candidate& candidate) const;

    /// `evicted` is not empty, and points into the node's residents.
    void addCandidate(NodeIndex node, std::span<const Resident* const> evicted, std::int64_t pdbViolations);
    /// Fills `best` and `decidedBy`.
    void choose();
};

std::vector<const Pod*> victimPods(const Preemption& preemption, const Preemption::Candidate& candidate);

} // namespace schedscope
