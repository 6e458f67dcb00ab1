#pragma once

#include "framework/Trace.h"

namespace schedscope {

/// A cycle's scores under other weights.
struct Reweighing {
    /// One weight for each of `Trace::scores`.
    Reweighing(const Trace& trace, std::vector<std::int64_t> weights);

    static std::vector<std::int64_t> weightsOf(const Trace& trace);

    /// `base`, which may be null, with these weights in the trace's profile and extenders. Zero turns a score off.
    Document configuration(const Trace& trace, const Document& base) const;

    std::vector<std::int64_t> weights;
    Scores totals;
    /// The feasible nodes, the highest total first.
    std::vector<NodeIndex> ranking;
    /// How many share the highest.
    std::size_t tieCount = 0;
};

Formula formulaOf(const Trace& trace, const ScoreRun& run, NodeIndex node);

} // namespace schedscope
