#pragma once

#include "batch/Round.h"
#include "framework/Scheduler.h"

/// What the schedulers that replace kube-scheduler take from it.
namespace schedscope::batch {

/// Upstream's filters and scores under this name, without preemption.
Scheduler upstreamAs(const Symbol& name, const Release& release);

/// A scheduler's own opinion of each feasible node, from 0 to 100.
struct OwnScore {
    std::string name;
    std::int64_t weight = 1;
    std::function<double(NodeIndex)> of;
};

/// Keeps upstream's scores that `weights` names, adds `own`, and chooses again.
void rescore(Trace& trace, const std::map<std::string, std::int64_t>& weights, std::span<const OwnScore> own);

/// The share of a node's resource that is requested with this much more. Zero if the node has none.
double shareUsed(const Cluster& cluster, NodeIndex node, const Symbol& resource, std::int64_t more = 0);

Amounts totalAllocatable(const Cluster& cluster);

ObjectPtr onNode(const Pod& pod, const Symbol& node);
ClusterPtr withObject(const Cluster& cluster, const ObjectPtr& object);

/// Holds the ticket for the pod that this cycle gave no node.
void noteMisfit(Ticket& ticket, const Trace& trace);

/// The YAML under a key of a ConfigMap. Throws Error, with the line.
Document embeddedYaml(const Object& map, std::string_view key);
std::string placeOf(const Object& map, std::string_view key);

} // namespace schedscope::batch
