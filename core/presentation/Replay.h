#pragma once

#include "framework/Scheduler.h"

namespace schedscope {

/// Cycles, plugin by plugin, to be stepped through in both directions.
struct Replay {
    struct Frame {
        Step step;
        /// What the plugin did, such as "4 of 6 nodes left".
        Text note;
    };

    /// How many nodes are left after a point that narrows them.
    struct Stage {
        Point point;
        std::size_t nodesLeft = 0;
    };

    struct Cycle {
        SymbolPair pod;
        Outcome outcome = Outcome::Unschedulable;
        Text headline;
        /// The steps that upstream reaches. Never empty.
        std::vector<Frame> frames;
        /// Empty for a pod that never reaches the nodes.
        std::vector<Stage> stages;
    };

    struct Position {
        std::size_t cycle = 0;
        std::size_t frame = 0;

        bool operator==(const Position&) const = default;
    };

    /// Any one of these conditions stops a run.
    struct Breakpoints {
        /// A part of `namespace/name`. It stops at the start of that pod's cycles.
        std::string pod;
        std::string plugin;
        bool onFailure = false;
    };

    /// One pod alone, bound on a copy if it fits.
    static Replay ofCycle(const Scheduler& scheduler, const ClusterPtr& cluster, const Pod& pod);
    /// The queue, as `simulate` runs it. `pause` is called after each cycle, and may throw Cancelled.
    static Replay ofQueue(const Scheduler& scheduler, const ClusterPtr& cluster, const std::function<void()>& pause);
    /// Runs the queue again up to the first cycle that is wanted, as a trace is too large to keep for each.
    static TracePtr traceInQueue(const Scheduler& scheduler, const ClusterPtr& cluster,
                                 const std::function<bool(std::size_t cycle, const Trace&)>& isWanted);

    /// One frame on or back. At an end it stays.
    Position step(Position from, bool forward) const;
    /// To the next breakpoint, or else to the end.
    Position run(Position from, bool forward, const Breakpoints& breakpoints) const;

    /// "In all: 12 placed, 2 by preemption, and 3 still pending."
    Text totals() const;

    std::vector<Cycle> cycles;
};

} // namespace schedscope
