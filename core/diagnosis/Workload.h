#pragma once

#include "admission/Owners.h"

namespace schedscope {

/// What people ask about: a controller with its pods, or a bare pod.
struct Workload {
    static Workload of(const Cluster& cluster, const Owner& owner);
    static Workload of(const Cluster& cluster, const Pod& pod);
    /// Those that have a pod that is not ready, or fewer pods than they want, by namespace and name.
    static std::vector<Workload> allInDoubt(const Cluster& cluster);

    /// A bare pod stands for itself, with the kind Pod.
    Owner owner;
    /// Null where the dump lacks it, and for a bare pod.
    const Object* object = nullptr;
    std::int64_t desired = 0;
    std::int64_t ready = 0;

    // Its pods that are neither finished nor terminating, each list by name.
    std::vector<const Pod*> placed;
    std::vector<const Pod*> waiting;
    /// Typed pods that admission refused.
    std::vector<const Pod*> refused;

    std::string reference() const { return owner.reference(); }
    /// One that waits, or else any. Null if it has none.
    const Pod* firstPod() const;
    /// How many of its pods do not exist.
    std::int64_t missing() const {
        return std::max<std::int64_t>(0, desired - std::ssize(placed) - std::ssize(waiting));
    }
};

/// Where its pods were not collected, their absence says nothing.
bool hasAllPodsOf(const Coverage& coverage, const Symbol& ns);

} // namespace schedscope
