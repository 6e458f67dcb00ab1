#pragma once

#include "model/Cluster.h"

namespace schedscope {

/// Nodes that their provider grows and shrinks together.
struct Pool {
    /// From the labels that EKS, GKE, AKS, Karpenter, OpenShift, Cluster API and others give. Nothing without one.
    static std::optional<Pool> of(const Node& node);
    /// The one that all these nodes are in.
    static std::optional<Pool> commonTo(const NodeTable& table, NodeSpan nodes);

    Symbol labelKey;
    Symbol name;

    bool operator==(const Pool&) const = default;
};

/// In the order in which they are looked for.
std::span<const Symbol> poolLabelKeys();

/// Empty for a node without a zone.
Symbol zoneOf(const Node& node);

bool isControlPlane(const Node& node);
/// A control-plane node with the taint that keeps it for that.
bool isReservedForControlPlane(const Node& node);
/// Cordoned, or tainted by a controller for being unwell, starting or leaving.
bool isOutOfService(const Node& node);

} // namespace schedscope
