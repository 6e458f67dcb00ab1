#pragma once

#include "model/Cluster.h"

namespace schedscope {

/// kube-scheduler's own, since 1.36.
struct PodGroup : Object {
    static constexpr Kind ownKind = Kind::PodGroup;
    explicit PodGroup(const Document& source);

    /// Zero for the policy `basic`.
    std::int64_t minimum = 0;
    std::optional<std::int32_t> priority;
    bool isEvictedWhole = false;
};

/// In 1.35 a Workload holds the policies of its groups.
struct GroupedWorkload : Object {
    static constexpr Kind ownKind = Kind::Workload;
    explicit GroupedWorkload(const Document& source);

    std::vector<std::pair<Symbol, std::int64_t>> minimums;
};

/// The PodGroup of scheduler-plugins.
struct CoschedulingGroup : Object {
    static constexpr Kind ownKind = Kind::CoschedulingGroup;
    explicit CoschedulingGroup(const Document& source);

    std::int64_t minimum = 0;
    std::optional<ResourceList> minResources;
    std::chrono::seconds timeout{};
};

/// Pods that get their nodes together or not at all, by whichever API they say so. It points into its cluster.
struct Gang {
    /// `member` names a gang.
    Gang(const Cluster& cluster, const Pod& member);

    std::string key() const { return ns.str() + '/' + name.str(); }
    bool has(const Pod& pod) const { return pod.gangApi == api && pod.ns == ns && pod.gang == name; }
    /// The members that have a node, if only while they wait at Permit.
    std::int64_t placedCount() const;
    /// The others, the highest priority first and then the oldest.
    std::vector<const Pod*> waiting() const;

    GangApi api;
    Symbol ns;
    Symbol name;
    /// The object that is to hold its policy.
    Kind kind = Kind::PodGroup;
    Symbol objectName;
    const Object* object = nullptr;
    /// How many members must have a node. Nothing where the policy is missing.
    std::optional<std::int64_t> minimum;
    /// Those that have not finished, in no particular order.
    std::vector<const Pod*> members;
};

} // namespace schedscope
