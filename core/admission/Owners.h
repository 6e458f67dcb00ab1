#pragma once

#include "model/Cluster.h"

namespace schedscope {

/// A controller of pods, by name. A dump often lacks the object itself.
struct Owner {
    /// The owner that people edit: a Deployment rather than its ReplicaSet. Nothing for a bare or a static pod.
    static std::optional<Owner> of(const Pod& pod, const Cluster& cluster);
    /// A pod without one stands for itself, with the kind Pod.
    static Owner orSelf(const Pod& pod, const Cluster& cluster);
    static Owner named(Kind kind, const Symbol& ns, const Symbol& name);
    /// The owners of the placed pods, by namespace and name.
    static std::vector<Owner> allRunning(const Cluster& cluster);

    /// Nothing for a custom resource.
    std::optional<Kind> kind;
    /// As kubectl takes it: "deployment".
    std::string type;
    Symbol ns;
    Symbol name;

    std::string str() const { return type + '/' + name.str(); }
    /// "shop/deployment/web"
    std::string reference() const { return ns.str() + '/' + str(); }
    /// "shop/deploy/web", which is also a target.
    std::string shortReference() const;
    /// What controls this ReplicaSet or Job of the pod. Any other owner, or one that nothing controls, gives itself.
    Owner above(const Pod& pod, const Cluster& cluster) const;
    bool owns(const Pod& pod, const Cluster& cluster) const;
    /// Its pods that are neither finished nor terminating, in the order in which a controller would give them up:
    /// the waiting ones, then the youngest.
    std::vector<const Pod*> pods(const Cluster& cluster) const;
    /// Its object or, where the dump lacks that, one inferred from its newest pod. Null if there is neither.
    Document document(const Cluster& cluster) const;

    bool operator==(const Owner&) const = default;
    bool operator<(const Owner& other) const {
        return std::tie(ns, name, type) < std::tie(other.ns, other.name, other.type);
    }
};

/// Between a namespace and a name, and "namespace/name".
std::string keyOf(const SymbolPair& name);
SymbolPair splitKey(std::string_view key);

inline constexpr std::string_view revisionLabel = "pod-template-hash";

/// Empty for a pod that is not a Deployment's.
std::string_view revisionOf(const Pod& pod);
/// The pod of the latest template. `pods` is not empty.
const Pod& newestOf(std::span<const Pod* const> pods);

/// How far a rolling update may go beyond and below the replicas.
struct RollingUpdateLimits {
    static RollingUpdateLimits of(Kind kind, const Document& workload, std::int64_t replicas);

    std::int64_t surge = 0;
    std::int64_t unavailable = 0;
};

/// A number, or a percentage of `total`.
std::int64_t readIntOrPercent(const Document& value, std::int64_t total, bool roundsUp);

} // namespace schedscope
