#include "framework/Plugin.h"

#include <fmt/format.h>

namespace schedscope {

void scaleToHighest(Scores scores, bool reversed) {
    const std::int64_t highest = scores.empty() ? 0 : std::ranges::max(scores);
    for (std::int64_t& score : scores) {
        const std::int64_t scaled = score == 0 || highest <= 0 ? 0 : maxNodeScore * score / highest;
        score = reversed ? maxNodeScore - scaled : scaled;
    }
}

Text describeScaling(const ScoreCase& score, bool reversed) {
    const std::int64_t highest = std::ranges::max(score.raw);
    return highest <= 0 ? Text::tr("every node has 0")
                        : fmt::format("{}100 × {} / {}", reversed ? "100 − " : "", score.value(), highest);
}

} // namespace schedscope
