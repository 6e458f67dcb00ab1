#pragma once

#include "admission/Daemons.h"

namespace schedscope {

/// Kubernetes' own limit for a whole cluster.
inline constexpr std::int64_t mostReplicas = 150'000;
/// The pods that may wait, with the claims that are made for them. It keeps a short manifest from filling the memory.
inline constexpr std::int64_t mostNewObjects = 300'000;
/// What the API server gives a pod on a node that is not ready.
inline constexpr int defaultTolerationSeconds = 300;

/// An object as a controller would send it to the API server.
struct Creation {
    Kind kind;
    Document document;
};

/// How many pods a workload should have now. Throws Error beyond `mostReplicas`.
std::int64_t podsWantedBy(const Object& workload, const Cluster& cluster);
/// One pod of the workload, and the claims that are made for it.
std::int64_t objectsPerPodOf(const Object& workload);
/// Throws Error if so many, with the pods that wait already, are beyond `mostNewObjects`. Ask before making any.
void checkRoomFor(std::int64_t newObjects, const Cluster& cluster);

/// What a workload's controller would create for it to have its pods: only those that are missing, and
/// all at once. A Deployment gives its ReplicaSet and a CronJob one Job, which then go the same way.
std::vector<Creation> creationsFor(const Object& workload, const Cluster& cluster);

/// Without a `revision`, it is named for a hash of the template.
Creation replicaSetOf(const Object& deployment, std::string_view revision = {});
Creation daemonPodOf(const Document& daemonSet, const DaemonRule& rule, const Symbol& node);

/// The claims for a pod's templates, and the pod with their names in its status.
std::vector<Creation> deviceClaimsFor(Document& pod, const Cluster& cluster);
std::vector<Creation> ephemeralClaimsFor(const Document& pod, const Cluster& cluster);

/// Stands for the API server's random one, and is the same on every run.
std::string uidFor(Kind kind, const Document& object);

} // namespace schedscope
