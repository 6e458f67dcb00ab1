#pragma once

#include "checks/Impact.h"

namespace schedscope {

/// Which pods fare otherwise after a change of the cluster, the configuration or the release, and why.
struct Comparison {
    struct Side {
        const Scheduler& scheduler;
        ClusterPtr cluster;
        /// Those that led to it.
        std::span<const EditRecord> edits = {};
    };
    struct Result {
        /// An outcome, or `Bound` for a pod that has its node, or `Absent`.
        std::string_view state;
        /// Where the pod is, goes or preempts.
        Symbol node;

        static Result of(const Trace& trace);

        bool lacksNode() const { return node.empty() && state != "Absent"; }
        bool fits() const { return state == nameOf(Outcome::Schedulable) || state == "Bound"; }
        bool operator==(const Result&) const = default;
    };
    struct Row {
        SymbolPair pod;
        Result before;
        Result after;
        Text cause;
    };

    /// Plays both queues to their end, and compares where each pod that was in either ends up.
    static Comparison of(const Side& before, const Side& after, const std::function<void()>& pause = {});

    /// Adds the rows of pods that keep their nodes, each judged alone as if it were new.
    void addAsIfNew(const Side& before, const Side& after, std::span<const SymbolPair> pods);

    /// Only the pods whose result differs.
    std::vector<Row> rows;
    std::size_t unchanged = 0;
    /// These two count the whole cluster, whatever becomes of `rows`.
    std::size_t moved = 0;
    std::size_t gone = 0;
    Impact impact;
    /// The pods that end without a node.
    std::size_t pendingBefore = 0;
    std::size_t pendingAfter = 0;
};

/// "2 pods of 1 workload stranded, 3 pods can now be placed"
Text describe(const Comparison& comparison);
/// "Schedulable on worker-1"
Text describe(const Comparison::Result& result);

} // namespace schedscope
