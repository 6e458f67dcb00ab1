#include "framework/Plugin.h"

#include <fmt/format.h>

namespace schedscope {

void scaleToHighest(Scores scores, bool reversed) {
    const std::int64_t highest = scores.empty() ? 0 : highestOf(scores);
    if (highest <= 0) {
        fillEach(scores, [reversed](std::size_t) { return reversed ? maxNodeScore : 0; });
        return;
    }
    divideEach(
        scores, [scores](std::size_t at) { return maxNodeScore * scores[at]; },
        [highest](std::size_t) { return highest; });
    if (reversed) {
        fillEach(scores, [scores](std::size_t at) { return maxNodeScore - scores[at]; });
    }
}

Text describeScaling(const ScoreCase& score, bool reversed) {
    const std::int64_t highest = std::ranges::max(score.raw);
    return highest <= 0 ? Text::tr("every node has 0")
                        : fmt::format("{}100 × {} / {}", reversed ? "100 − " : "", score.value(), highest);
}

} // namespace schedscope
