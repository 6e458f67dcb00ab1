#pragma once

#include "model/Cluster.h"

namespace schedscope::autoscaling {

/// One of Cluster Autoscaler's groups, from its status or from a machine set.
struct NodeGroup {
    Symbol name;
    Symbol title;
    std::int64_t minimum = 0;
    std::int64_t maximum = 0;
    /// The size that the cloud was asked for.
    std::int64_t target = 0;
    /// How many nodes of an open scale-up are not ready yet.
    std::int64_t upcoming = 0;
    /// How many never registered in the time that they had.
    std::int64_t overdue = 0;
    bool isHealthy = true;
    /// The cloud's error, while the group is in backoff.
    std::optional<std::string> backoff = {};
    /// When its scale-up began.
    std::optional<Time> since = {};
    /// The machine set that holds its bounds, if one does.
    const Object* machineSet = nullptr;
    /// By name.
    std::vector<const Node*> members = {};
};

struct NodeGroups {
    /// Counts the nodes that a what-if has added. A status that cannot be read leaves a `fault`.
    static NodeGroups of(const Cluster& cluster);

    std::vector<NodeGroup> groups;
    bool isClusterHealthy = true;
    Text fault;
};

/// On a node that a what-if added, its group's title.
inline constexpr std::string_view groupAnnotation = "schedscope.io/node-group";

/// "general" for "eks-general-UUID", and likewise for the other clouds.
std::string titleOfGroup(std::string_view name);

/// Whether the cluster has a status, or a machine set with bounds.
bool hasNodeGroups(const Cluster& cluster);

std::optional<Time> statusTimeOf(const Cluster& cluster);

/// The annotation that holds a machine set's maximum.
std::string maximumKeyOf(const Object& machineSet);

} // namespace schedscope::autoscaling
