#include "plugins/NodeResources/Scoring.h"

#include "model/Fields.h"
#include "model/Names.h"

#include <fmt/format.h>

#include <cmath>

namespace schedscope::plugins {

std::vector<WeightedResource> WeightedResource::readAll(const Document& list, std::int64_t mostWeight) {
    if (list.items().empty()) {
        return {{names::cpu, 1}, {names::memory, 1}};
    }
    return readList(list, [&](const Document& item) {
        refuseUnknownKeys(item, "name weight");
        const Document& weight = item["weight"];
        return WeightedResource{item["name"].symbol(),
                                weight.integer() == 0 ? 1 : readBetween(weight, 1, mostWeight, 1)};
    });
}

std::vector<ResourceLoad> loadsOf(const Attempt& attempt, std::span<const WeightedResource> resources,
                                  const ResourceList& podRequests, Counting counting) {
    const Occupancy& occupancy = attempt.cluster.occupancy();
    std::vector<ResourceLoad> loads;
    for (const auto& [name, weight] : resources) {
        const std::int64_t request = podRequests.amount(name);
        const bool isBasic = name == names::cpu || name == names::memory || name == names::ephemeralStorage;
        if (isBasic || (request != 0 && isScalarResource(name.view()))) {
            const AmountColumn& requested =
                counting == Counting::TrueRequests ? occupancy.requested(name) : occupancy.nonZeroRequested(name);
            loads.push_back({name, attempt.cluster.nodes().allocatable(name),
                             attempt.scoresEmptyNodes ? occupancy.requested({}) : requested, request, weight});
        }
    }
    return loads;
}

ScoringStrategy::ScoringStrategy(const Document& source) {
    refuseUnknownKeys(source, "type resources requestedToCapacityRatio");
    resources_ = WeightedResource::readAll(source["resources"], 100);
    if (source.isNull()) {
        return;
    }
    type_ = static_cast<Type>(
        readChoice(require(source, "type"), {"LeastAllocated", "MostAllocated", "RequestedToCapacityRatio"}));
    if (type_ != Type::RequestedToCapacityRatio && !source.has("requestedToCapacityRatio")) {
        return;
    }
    const Document& ratio = require(source, "requestedToCapacityRatio");
    refuseUnknownKeys(ratio, "shape");
    for (const Document& point : ratio["shape"].items()) {
        refuseUnknownKeys(point, "utilization score");
        const std::int64_t utilization = readBetween(point["utilization"], 0, 100, 0);
        if (!shape_.empty() && utilization <= shape_.back().utilization) {
            throw BadValue(point, Text::tr("`utilization` must rise from point to point"));
        }
        shape_.push_back({utilization, readBetween(point["score"], 0, 10, 0) * (maxNodeScore / 10)});
    }
    if (shape_.empty()) {
        throw BadValue(ratio, Text::tr("`shape` needs at least one point"));
    }
}

std::int64_t ScoringStrategy::onShape(std::int64_t utilization) const {
    const auto next = std::ranges::lower_bound(shape_, utilization, {}, &ShapePoint::utilization);
    if (next == shape_.begin() || next == shape_.end()) {
        return next == shape_.begin() ? shape_.front().score : shape_.back().score;
    }
    const ShapePoint& last = *std::prev(next);
    return last.score +
           (next->score - last.score) * (utilization - last.utilization) / (next->utilization - last.utilization);
}

AmountColumn ScoringStrategy::scoresOf(const ResourceLoad& load) const {
    const auto capacity = load.allocatable.values();
    const auto share = [capacity, requested = load.requested.values(), own = load.podRequest,
                        countsFree = std::int64_t{type_ == Type::LeastAllocated}](std::size_t at) {
        const std::int64_t used = lesserOf(requested[at] + own, capacity[at]);
        const std::int64_t free = capacity[at] - used;
        return (countsFree != 0 ? free : used) * maxNodeScore;
    };
    AmountColumn scores(capacity.size());
    divideEach(scores.values(), share, [capacity](std::size_t at) { return greaterOf(capacity[at], std::int64_t{1}); });
    if (type_ == Type::RequestedToCapacityRatio) {
        std::ranges::transform(scores, scores.values().begin(),
                               [this](std::int64_t utilization) { return onShape(utilization); });
    }
    return scores;
}

void ScoringStrategy::score(std::span<const ResourceLoad> loads, NodeSpan feasible, Scores scores) const {
    if (loads.empty()) {
        return;
    }
    const bool followsShape = type_ == Type::RequestedToCapacityRatio;
    // Each weighted sum has the sum of its weights in its low half, so that one pass over the nodes adds up both.
    constexpr unsigned half = 32;
    AmountColumn sums(loads.front().allocatable.size());
    for (const ResourceLoad& load : loads) {
        const AmountColumn own = scoresOf(load);
        fillEach(sums.values(), [sum = sums.values(), own = own.values(), capacity = load.allocatable.values(),
                                 weight = load.weight, ofZero = followsShape ? 0 : load.weight](std::size_t at) {
            const std::int64_t counted = own[at] == 0 ? ofZero : weight;
            return sum[at] + ((own[at] << half) + 1) * (capacity[at] > 0 ? counted : 0);
        });
    }
    // The shape's mean is rounded, and the others' truncated. Numbers this small divide exactly as doubles.
    fillEach(sums.values(), [sum = sums.values(), rounding = followsShape ? 0.5 : 0.0](std::size_t at) {
        const auto weights = static_cast<double>(static_cast<std::int32_t>(sum[at]));
        return static_cast<std::int64_t>((static_cast<double>(sum[at] >> half) + rounding * weights) /
                                         greaterOf(weights, 1.0));
    });
    sums.pick(feasible, scores);
}

Text ScoringStrategy::describe(std::span<const ResourceLoad> loads, NodeIndex node) const {
    std::vector<Text> parts;
    for (const ResourceLoad& load : loads) {
        if (const std::int64_t capacity = load.allocatable[node]; capacity > 0) {
            const std::string whole = formatAmount(load.resource, capacity);
            const std::string used = formatAmount(load.resource, std::min(load.on(node), capacity));
            const std::string share = type_ == Type::LeastAllocated
                                          ? fmt::format("100 × ({0} − {1}) / {0}", whole, used)
                                          : fmt::format("100 × {} / {}", used, whole);
            const Text term = fmt::format("{} {} → {}", load.resource.view(),
                                          type_ == Type::RequestedToCapacityRatio ? "shape(" + share + ')' : share,
                                          scoresOf(load)[node]);
            parts.push_back(load.weight == 1 ? term : Text::tr("%1 (weight %2)", term, load.weight));
        }
    }
    return Text::tr("the mean of %1", Text::join(parts, "; "));
}

} // namespace schedscope::plugins
