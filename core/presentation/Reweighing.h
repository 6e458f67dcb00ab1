#pragma once

#include "framework/Trace.h"

namespace schedscope {

/// A cycle's scores under other weights.
struct Reweighing {
    /// One weight for each of `Trace::scores`.
    Reweighing(const Trace& trace, std::vector<std::int64_t> weights);

    static std::vector<std::int64_t> weightsOf(const Trace& trace);

    /// What the score at this position of `Trace::scores` adds to a node's total.
    std::int64_t weighted(const Trace& trace, std::size_t run, NodeIndex node) const {
        return weights[run] * trace.scores[run].normalized[node];
    }

    /// `base`, which may be null, with these weights in the trace's profile and extenders. Zero turns a score off.
    Document configuration(const Trace& trace, const Document& base) const;

    std::vector<std::int64_t> weights;
    Scores totals;
    /// The feasible nodes, the highest total first.
    std::vector<NodeIndex> ranking;
    /// How many nodes share the highest total.
    std::size_t tieCount = 0;
};

Formula formulaOf(const Trace& trace, const ScoreRun& run, NodeIndex node);

} // namespace schedscope
