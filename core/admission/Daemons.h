#pragma once

#include "model/Cluster.h"

namespace schedscope {

/// Where a DaemonSet's controller wants pods, and what it adds to them.
class DaemonRule {
public:
    explicit DaemonRule(const Document& podTemplate);

    /// Whether a pod that is there may stay, NoExecute taints aside.
    bool selects(const Node& node) const;
    /// Whether a pod would be created.
    bool wants(const Node& node) const;
    Document templateFor(const Symbol& node) const;

private:
    Document template_;
    Pod sample_;
};

/// A pod or a template, with the controller's tolerations and its affinity to one node.
Document asDaemonOn(const Document& pod, const Symbol& node);
bool isDaemon(const Pod& pod);
/// The node that a DaemonSet's pod is on, or is meant for.
Symbol targetNodeOf(const Pod& pod);

} // namespace schedscope
