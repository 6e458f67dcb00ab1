#pragma once

#include "framework/Plugin.h"
#include "model/Wrapping.h"
#include "plugins/DynamicResources/ExtendedResources.h"
#include "plugins/ScoreShape.h"

/// What NodeResourcesFit and NodeResourcesBalancedAllocation share.
namespace schedscope::plugins {

struct WeightedResource {
    Symbol name;
    std::int64_t weight = 1;

    /// An empty list stands for CPU and memory.
    static std::vector<WeightedResource> readAll(const Document& list, std::int64_t mostWeight);
};

/// One scored resource, with the pod on the node.
struct ResourceLoad {
    Symbol resource;
    const AmountColumn& allocatable;
    /// Zeros where upstream sees the nodes empty.
    const AmountColumn& requested;
    std::int64_t podRequest;
    std::int64_t weight;
    /// Holds the two columns where they count devices.
    std::shared_ptr<const DeviceTotals> devices = {};

    std::int64_t on(NodeIndex node) const { return wrappingSum(podRequest, requested[node]); }
};

enum class Counting : std::uint8_t { TrueRequests, NonZeroRequests };

/// Leaves out the scalar resources that the pod does not ask for.
std::vector<ResourceLoad> loadsOf(const Attempt& attempt, std::span<const WeightedResource> resources,
                                  const ResourceList& podRequests, Counting counting);

/// Whether devices stand for one of these. Several nodes may share a device.
bool scoresDevices(const Cluster& cluster, std::span<const WeightedResource> resources);

/// How NodeResourcesFit turns loads into a score.
class ScoringStrategy {
public:
    explicit ScoringStrategy(const Document& source);

    std::span<const WeightedResource> resources() const { return resources_; }
    Scores score(std::span<const ResourceLoad> loads) const;
    std::int64_t scoreOn(std::span<const ResourceLoad> loads, NodeIndex node) const;
    Text describe(std::span<const ResourceLoad> loads, NodeIndex node) const;

private:
    enum class Type : std::uint8_t { LeastAllocated, MostAllocated, RequestedToCapacityRatio };

    /// One resource's score on every node that has it.
    PerNode<std::int32_t> scoresOf(const ResourceLoad& load) const;
    /// As upstream does it step by step, for amounts of any size.
    std::int64_t exactScoreOf(const ResourceLoad& load, NodeIndex node) const;

    Type type_ = Type::LeastAllocated;
    std::vector<WeightedResource> resources_;
    ScoreShape shape_;
};

} // namespace schedscope::plugins
