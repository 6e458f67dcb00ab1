#include "plugins/ScoreShape.h"

#include "framework/Scores.h"
#include "model/Fields.h"

namespace schedscope::plugins {

ScoreShape::ScoreShape(const Document& points) {
    for (const Document& point : points.items()) {
        refuseUnknownKeys(point, "utilization score");
        const std::int64_t utilization = readBetween(point["utilization"], 0, 100, 0);
        if (!points_.empty() && utilization <= points_.back().utilization) {
            throw BadValue(point, Text::tr("`utilization` must rise from point to point"));
        }
        points_.push_back({utilization, readBetween(point["score"], 0, 10, 0) * (maxNodeScore / 10)});
    }
}

std::int64_t ScoreShape::at(std::int64_t utilization) const {
    const auto next = std::ranges::lower_bound(points_, utilization, {}, &Corner::utilization);
    if (next == points_.begin() || next == points_.end()) {
        return next == points_.begin() ? points_.front().score : points_.back().score;
    }
    const Corner& last = *std::prev(next);
    return last.score +
           (next->score - last.score) * (utilization - last.utilization) / (next->utilization - last.utilization);
}

} // namespace schedscope::plugins
