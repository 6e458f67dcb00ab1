#pragma once

#include "framework/Decision.h"

namespace schedscope {

/// A cycle's scores under other weights.
struct Reweighing {
    /// One weight for each of `Decision::scores`.
    Reweighing(const Decision& decision, std::vector<std::int64_t> weights);

    static std::vector<std::int64_t> weightsOf(const Decision& decision);

    /// What the score at this position of `Decision::scores` adds to a node's total.
    std::int64_t weighted(const Decision& decision, std::size_t run, NodeIndex node) const {
        return weights[run] * decision.scores[run].normalized[node];
    }

    /// `base`, which may be null, with these weights in the decision's profile and extenders. Zero turns a score off.
    Document configuration(const Decision& decision, const Document& base) const;

    std::vector<std::int64_t> weights;
    Scores totals;
    /// The feasible nodes, the highest total first.
    std::vector<NodeIndex> ranking;
    /// How many nodes share the highest total.
    std::size_t tieCount = 0;
};

Formula formulaOf(const Decision& decision, const ScoreRun& run, NodeIndex node);

} // namespace schedscope
