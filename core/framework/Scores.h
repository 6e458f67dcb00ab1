#pragma once

#include "model/Cow.h"
#include "model/NodeIndex.h"

#include <cmath>

namespace schedscope {

inline constexpr std::int64_t maxNodeScore = 100;

/// A number for each node, of which only the feasible nodes' mean anything. Copies share their column, and
/// scores that are the same everywhere have none.
class Scores {
public:
    struct Range {
        std::int64_t least = 0;
        std::int64_t most = 0;
    };

    Scores() = default;
    explicit Scores(std::int64_t everywhere) : base_(everywhere) {}
    explicit Scores(AmountColumn column) { column_.edit() = std::move(column); }

    std::int64_t operator[](NodeIndex node) const { return base_ + (column_->empty() ? 0 : (*column_)[node]); }

    /// `nodes` holds at least one.
    Range rangeAmong(const NodeMask& nodes) const;
    /// Those of `nodes` that tie for the highest score.
    NodeMask highestAmong(const NodeMask& nodes) const;
    void set(NodeIndex node, std::int64_t score, std::size_t nodeCount);
    void add(const Scores& other, std::int64_t weight);
    void zeroOutside(const NodeMask& nodes);

    template <class Function>
    Scores map(const Function& change) const {
        if (column_->empty()) {
            return Scores(change(base_));
        }
        AmountColumn changed(column_->size());
        fillEach(changed.values(),
                 [change, base = base_, own = column_->values()](std::size_t at) { return change(base + own[at]); });
        return Scores(std::move(changed));
    }

    /// 100 × `partOf(score)` / `whole` in integers, for parts that are no larger than the whole.
    template <class Function>
    Scores percentages(const Function& partOf, std::int64_t whole) const {
        if (whole >> 43U != 0) {
            return map([=](std::int64_t score) { return maxNodeScore * partOf(score) / whole; });
        }
        // No vector unit divides integers. With a half added, the quotient is too far from a whole number for
        // the inverse's rounding to show.
        return map([partOf, inverse = 1 / static_cast<double>(whole)](std::int64_t score) {
            const double dividend = static_cast<double>(partOf(score)) * maxNodeScore;
            return static_cast<std::int64_t>((dividend + std::copysign(0.5, dividend)) * inverse);
        });
    }

private:
    std::int64_t base_ = 0;
    Cow<AmountColumn> column_;
};

} // namespace schedscope
