#pragma once

#include "framework/Scheduler.h"

namespace schedscope {

/// Which pods fare otherwise after a change of the cluster, the configuration or the release, and why.
struct Comparison {
    struct Side {
        const Scheduler& scheduler;
        ClusterPtr cluster;
    };
    struct Result {
        /// An outcome, or `Bound` for a pod that has its node, or `Absent`.
        std::string_view state;
        /// Where the pod is, goes or preempts.
        Symbol node;

        static Result of(const Trace& trace);

        bool fits() const { return state == nameOf(Outcome::Schedulable) || state == "Bound"; }
        bool operator==(const Result&) const = default;
    };
    struct Row {
        SymbolPair pod;
        Result before;
        Result after;
        Text cause;
    };

    /// Compares the named pods, each judged alone, also if it has a node.
    static Comparison of(const Side& before, const Side& after, std::span<const SymbolPair> pods);
    /// Compares the pods that wait on either side, in queue order.
    static Comparison ofQueues(const Side& before, const Side& after,
                               const std::function<bool(const Pod&)>& includes = {});

    /// Only the pods whose result differs.
    std::vector<Row> rows;
    std::size_t unchanged = 0;
};

/// "3 pods now fit, 1 does not, 2 go elsewhere"
Text describe(const Comparison& comparison);
/// "Schedulable on worker-1"
Text describe(const Comparison::Result& result);

} // namespace schedscope
