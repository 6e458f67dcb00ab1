#pragma once

#include "admission/Controllers.h"

namespace schedscope {

/// What creates a workload's pods: a Deployment's newest ReplicaSet, and otherwise the workload itself.
const Object& creatorOf(const Object& workload, const Cluster& cluster);

/// How many pods the workload is to have at a time. Nothing for a DaemonSet without a status.
std::optional<std::int64_t> replicasOf(const Object& workload);

/// The API server's last refusal of one of a workload's pods.
struct RecordedRefusal {
    /// From the ReplicaFailure condition, or else from the newest FailedCreate event.
    static std::optional<RecordedRefusal> of(const Object& workload, const Cluster& cluster);

    const Object* creator;
    std::string_view message;
    Time since;

    /// Whether it comes from a step of admission that is played here, so that a what-if can lift it.
    bool isModelled() const;
};

/// What the workload's controller would create to make up the pods that it lacks.
std::vector<Creation> missingCreationsOf(const Object& workload, const Cluster& cluster);

/// All workloads but the ReplicaSets that something controls.
std::vector<const Object*> topLevelWorkloads(const Cluster& cluster);

} // namespace schedscope
