#include "framework/Plugin.h"

#include <fmt/format.h>

namespace schedscope {

Scores scaledToHighest(const NodeMask& feasible, const Scores& raw, bool reversed) {
    const std::int64_t highest = raw.rangeAmong(feasible).most;
    const Scores scaled = highest <= 0 ? Scores() : raw.percentages([](std::int64_t score) { return score; }, highest);
    return reversed ? scaled.map([](std::int64_t score) { return maxNodeScore - score; }) : scaled;
}

Text describeScaling(const ScoreCase& score, bool reversed) {
    const std::int64_t highest = score.range().most;
    return highest <= 0 ? Text::tr("every node has 0")
                        : fmt::format("{}100 × {} / {}", reversed ? "100 − " : "", score.value(), highest);
}

} // namespace schedscope
