#include "plugins/NodeResources/Scoring.h"

#include "model/Fields.h"
#include "model/Names.h"

#include <fmt/format.h>

#include <cmath>

namespace schedscope::plugins {
namespace {

/// No vector unit divides integers. While the dividend is below 2^52, doubles truncate to the very same number.
bool dividesAsDoubles(const ResourceLoad& load) {
    const auto bitsAt = [capacity = load.allocatable.values(), requested = load.requested.values()](std::size_t at) {
        return capacity[at] | requested[at];
    };
    return combineEach(load.allocatable.size(), load.podRequest, bitsAt, std::bit_or()) >> 45U == 0;
}

} // namespace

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
            const AmountColumn& allocatable = attempt.cluster.nodes().allocatable(name);
            const AmountColumn& taken = attempt.scoresEmptyNodes ? occupancy.requested({}) : requested;
            if (const DeviceClass* backing = classBacking(attempt.cluster, name)) {
                auto totals =
                    std::make_shared<const DeviceTotals>(withDevices({allocatable, taken}, attempt.cluster, *backing));
                loads.push_back({name, totals->offered, totals->taken, request, weight, totals});
            } else {
                loads.push_back({name, allocatable, taken, request, weight});
            }
        }
    }
    return loads;
}

bool scoresDevices(const Cluster& cluster, std::span<const WeightedResource> resources) {
    return std::ranges::any_of(
        resources, [&](const WeightedResource& each) { return classBacking(cluster, each.name) != nullptr; });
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
    shape_ = ScoreShape(ratio["shape"]);
    if (shape_.empty()) {
        throw BadValue(ratio, Text::tr("`shape` needs at least one point"));
    }
}

PerNode<std::int32_t> ScoringStrategy::scoresOf(const ResourceLoad& load) const {
    const auto capacity = load.allocatable.values();
    const auto share = [capacity, requested = load.requested.values(), own = load.podRequest,
                        countsFree = std::int64_t{type_ == Type::LeastAllocated}](std::size_t at) {
        const std::int64_t used = lesserOf(requested[at] + own, capacity[at]);
        const std::int64_t free = capacity[at] - used;
        return countsFree != 0 ? free : used;
    };
    const auto whole = [capacity](std::size_t at) { return greaterOf(capacity[at], std::int64_t{1}); };
    PerNode<std::int32_t> scores(capacity.size());
    fillEach(scores.values(), [=](std::size_t at) {
        return static_cast<std::int32_t>(
            static_cast<std::int64_t>(static_cast<double>(share(at)) * maxNodeScore / static_cast<double>(whole(at))));
    });
    if (type_ == Type::RequestedToCapacityRatio) {
        std::ranges::transform(scores, scores.values().begin(),
                               [this](std::int64_t utilization) { return shape_.at(utilization); });
    }
    return scores;
}

std::int64_t ScoringStrategy::exactScoreOf(const ResourceLoad& load, NodeIndex node) const {
    const std::int64_t capacity = load.allocatable[node];
    const std::int64_t used = std::min(load.on(node), capacity);
    const std::int64_t share = type_ == Type::LeastAllocated ? wrappingDifference(capacity, used) : used;
    const std::int64_t percent = wrappingProduct(share, maxNodeScore) / std::max<std::int64_t>(capacity, 1);
    return type_ == Type::RequestedToCapacityRatio ? shape_.at(percent) : percent;
}

std::int64_t ScoringStrategy::scoreOn(std::span<const ResourceLoad> loads, NodeIndex node) const {
    const bool followsShape = type_ == Type::RequestedToCapacityRatio;
    std::int64_t sum = 0;
    std::int64_t weights = 0;
    for (const ResourceLoad& load : loads) {
        if (const std::int64_t score = exactScoreOf(load, node);
            load.allocatable[node] > 0 && (!followsShape || score > 0)) {
            sum = wrappingSum(sum, wrappingProduct(score, load.weight));
            weights += load.weight;
        }
    }
    return weights == 0 ? 0 : (sum + (followsShape ? weights / 2 : 0)) / weights;
}

Scores ScoringStrategy::score(std::span<const ResourceLoad> loads) const {
    if (loads.empty()) {
        return {};
    }
    const bool followsShape = type_ == Type::RequestedToCapacityRatio;
    const std::size_t count = loads.front().allocatable.size();
    if (!std::ranges::all_of(loads, dividesAsDoubles)) {
        AmountColumn exact(count);
        for (const NodeIndex node : NodeRange(count)) {
            exact[node] = scoreOn(loads, node);
        }
        return Scores(std::move(exact));
    }
    PerNode<std::int32_t> sums(count);
    PerNode<std::int32_t> weights(count);
    for (const ResourceLoad& load : loads) {
        const PerNode<std::int32_t> scores = scoresOf(load);
        const auto weight = static_cast<std::int32_t>(load.weight);
        // A resource that the node lacks is left out, and so is one to which the shape gives nothing.
        const auto weightAt = [weight, least = followsShape ? 1 : 0, own = scores.values(),
                               capacity = load.allocatable.values()](std::size_t at) {
            const std::int32_t counted = own[at] >= least ? weight : 0;
            return capacity[at] > 0 ? counted : 0;
        };
        vectorized([weightAt, own = scores.values(), sum = sums.values(), total = weights.values()] {
            for (std::size_t at = 0; at < own.size(); ++at) {
                const std::int32_t counted = weightAt(at);
                sum[at] += own[at] * counted;
                total[at] += counted;
            }
        });
    }
    // The shape's mean is rounded, and the others' truncated. Numbers this small divide exactly as floats.
    AmountColumn means(count);
    fillEach(means.values(), [sum = sums.values(), total = weights.values(),
                              rounding = followsShape ? 0.5F : 0.0F](std::size_t at) {
        const auto weight = static_cast<float>(total[at]);
        return static_cast<std::int32_t>((static_cast<float>(sum[at]) + rounding * weight) / greaterOf(weight, 1.0F));
    });
    return Scores(std::move(means));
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
                                          exactScoreOf(load, node));
            parts.push_back(load.weight == 1 ? term : Text::tr("%1 (weight %2)", term, load.weight));
        }
    }
    return Text::tr("the mean of %1", Text::join(parts, "; "));
}

} // namespace schedscope::plugins
