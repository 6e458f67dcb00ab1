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
                             attempt.scoresEmptyNodes ? nullptr : &requested, request, weight});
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

inline std::int64_t ScoringStrategy::scoreOf(std::int64_t requested, std::int64_t capacity) const {
    const std::int64_t used = std::min(requested, capacity);
    if (type_ == Type::LeastAllocated) {
        return (capacity - used) * maxNodeScore / capacity;
    }
    const std::int64_t utilization = used * maxNodeScore / capacity;
    return type_ == Type::MostAllocated ? utilization : onShape(utilization);
}

void ScoringStrategy::score(std::span<const ResourceLoad> loads, NodeSpan feasible, Scores scores) const {
    const bool followsShape = type_ == Type::RequestedToCapacityRatio;
    std::ranges::transform(feasible, scores.begin(), [&](NodeIndex node) -> std::int64_t {
        std::int64_t sum = 0;
        std::int64_t weights = 0;
        for (const ResourceLoad& load : loads) {
            if (const std::int64_t capacity = load.allocatable[node]; capacity > 0) {
                const std::int64_t score = scoreOf(load.on(node), capacity);
                sum += score * load.weight;
                weights += followsShape && score == 0 ? 0 : load.weight;
            }
        }
        if (weights == 0) {
            return 0;
        }
        return followsShape ? std::llround(static_cast<double>(sum) / static_cast<double>(weights)) : sum / weights;
    });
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
                                          scoreOf(load.on(node), capacity));
            parts.push_back(load.weight == 1 ? term : Text::tr("%1 (weight %2)", term, load.weight));
        }
    }
    return Text::tr("the mean of %1", Text::join(parts, "; "));
}

} // namespace schedscope::plugins
