#pragma once

#include "presentation/Reweighing.h"

#include <array>

namespace schedscope {

/// Why a cycle has no scores.
Text whyNoScores(const Decision& decision);

/// Which node wins and by how much, or which tie. The cycle must have scores.
Text describeWinner(const Decision& decision, const Reweighing& weighing);

/// Whether the score gives every feasible node the same, and so decides nothing.
bool isEqualEverywhere(const Decision& decision, const ScoreRun& run);

/// Two feasible nodes side by side, score by score.
struct ScoreComparison {
    /// How one node comes by one score.
    struct Working {
        /// "80 × 2 = 160"
        Text weighted;
        Text raw;
        /// Empty if the plugin does not normalize.
        Text normalized;
    };

    struct Row {
        /// A position in `Decision::scores`.
        std::size_t run = 0;
        std::string plugin;
        /// "worker-1 leads by 20", or "equal".
        Text lead;
        std::array<Working, 2> sides;
    };

    static ScoreComparison of(const Decision& decision, const Reweighing& weighing, std::array<NodeIndex, 2> nodes);

    /// "worker-1: 450 points"
    std::array<Text, 2> titles;
    /// The largest difference first.
    std::vector<Row> rows;
};

} // namespace schedscope
