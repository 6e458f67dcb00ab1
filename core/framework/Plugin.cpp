#include "framework/Plugin.h"

namespace schedscope {

void scaleToHighest(Scores scores, bool reversed) {
    const std::int64_t highest = scores.empty() ? 0 : std::ranges::max(scores);
    for (std::int64_t& score : scores) {
        const std::int64_t scaled = score == 0 || highest <= 0 ? 0 : maxNodeScore * score / highest;
        score = reversed ? maxNodeScore - scaled : scaled;
    }
}

} // namespace schedscope
