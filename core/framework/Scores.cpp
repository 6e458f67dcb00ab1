#include "framework/Scores.h"

#include <limits>

namespace schedscope {

Scores::Range Scores::rangeAmong(const NodeMask& nodes) const {
    if (column_->empty()) {
        return {base_, base_};
    }
    const Range range = vectorized([own = column_->values(), mask = nodes.values()] {
        using Limits = std::numeric_limits<std::int64_t>;
        std::int64_t least = Limits::max();
        std::int64_t most = Limits::min();
        for (std::size_t at = 0; at < own.size(); ++at) {
            // All ones for a node that counts. GCC does not vectorize the same with a condition.
            const std::int64_t counts = -std::int64_t{mask[at]};
            least = lesserOf(least, (own[at] & counts) | (Limits::max() & ~counts));
            most = greaterOf(most, (own[at] & counts) | (Limits::min() & ~counts));
        }
        return Range{least, most};
    });
    return {base_ + range.least, base_ + range.most};
}

NodeMask Scores::highestAmong(const NodeMask& nodes) const {
    NodeMask best = nodes;
    if (!column_->empty()) {
        fillEach(best.values(),
                 [highest = rangeAmong(nodes).most - base_, own = column_->values(),
                  mask = nodes.values()](std::size_t at) { return mask[at] & (own[at] == highest ? 1 : 0); });
    }
    return best;
}

void Scores::set(NodeIndex node, std::int64_t score, std::size_t nodeCount) {
    AmountColumn& own = column_.edit();
    own.resize(nodeCount);
    own[node] = score - base_;
}

void Scores::add(const Scores& other, std::int64_t weight) {
    base_ += weight * other.base_;
    if (!other.column_->empty()) {
        AmountColumn& sums = column_.edit();
        sums.resize(other.column_->size());
        fillEach(sums.values(), [weight, sum = sums.values(), added = other.column_->values()](std::size_t at) {
            return sum[at] + weight * added[at];
        });
    }
}

void Scores::zeroOutside(const NodeMask& nodes) {
    AmountColumn& kept = column_.edit();
    kept.resize(nodes.size());
    fillEach(kept.values(), [base = std::exchange(base_, 0), own = kept.values(), mask = nodes.values()](
                                std::size_t at) { return (base + own[at]) & -std::int64_t{mask[at]}; });
}

} // namespace schedscope
