#pragma once

#include "framework/Plugin.h"

namespace schedscope::plugins {

/// PodTopologySpread's arguments: the constraints of a pod that has none.
struct SpreadDefaults {
    explicit SpreadDefaults(const Document& source);

    std::vector<SpreadConstraint> constraints;
    bool areSystemDefaults = true;
};

/// How the pods that one constraint selects are spread over its domains.
struct Spread {
    SpreadConstraint constraint;
    const Topology* topology = nullptr;
    /// The nodes whose pods count.
    NodeMask counted;
    PerNode<std::int32_t> podsOnNode;
    std::vector<std::int32_t> podsInDomain;
    /// The domains with a counted node.
    std::vector<std::uint8_t> eligible;
    std::size_t eligibleCount = 0;
    /// The eligible domain with the fewest pods, and the fewest in any other.
    Topology::Domain lowest = Topology::none;
    std::int32_t secondLowest = std::numeric_limits<std::int32_t>::max();
    /// Whether it selects pods that `podsOnNode` leaves out.
    bool hasUncountedPods = false;
    bool selectsSelf = false;
    bool isDefault = false;

    /// Fills in the eligible domains and the lowest of them, which scores have no need of.
    void findLowest(const NodeTable& nodes);

    bool hasTooFewDomains() const { return std::cmp_less(eligibleCount, constraint.minDomains); }

    /// The minimum that skew is measured from, once `domain` has `shift` more pods.
    std::int64_t minimum(Topology::Domain domain = Topology::none, std::int64_t shift = 0) const {
        if (hasTooFewDomains()) {
            return 0;
        }
        const std::int64_t elsewhere = domain == lowest ? secondLowest : podsInDomain[lowest];
        return eligible[domain] == 0 ? elsewhere : std::min(elsewhere, podsInDomain[domain] + shift);
    }

    /// The skew with the incoming pod in `domain`.
    std::int64_t skew(Topology::Domain domain, std::int64_t shift = 0) const {
        return podsInDomain[domain] + shift + (selectsSelf ? 1 : 0) - minimum(domain, shift);
    }
};

enum class Strictness : std::uint8_t { DoNotSchedule, ScheduleAnyway };

/// The pod's constraints of one strictness, or the defaults that apply to it, each with its counts.
std::vector<Spread> spreadsOf(const Cluster& cluster, const Pod& pod, const SpreadDefaults& defaults,
                              Strictness strictness);

void keepLabelled(NodeMask& nodes, const Topology& topology);

/// Lets views show the constraints that a cycle's PodTopologySpread worked with.
class SpreadSource {
public:
    virtual ~SpreadSource() = default;
    virtual std::vector<Spread> allSpreads() const = 0;
};

} // namespace schedscope::plugins
