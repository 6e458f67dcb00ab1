#pragma once

#include "model/Document.h"

namespace schedscope::plugins {

/// A score for each utilization from 0 to 100, on straight lines between the points that a configuration gives.
class ScoreShape {
public:
    ScoreShape() = default;
    /// Throws BadValue.
    explicit ScoreShape(const Document& points);

    bool empty() const { return points_.empty(); }
    std::int64_t at(std::int64_t utilization) const;

private:
    struct Corner {
        std::int64_t utilization;
        std::int64_t score;
    };

    std::vector<Corner> points_;
};

} // namespace schedscope::plugins
