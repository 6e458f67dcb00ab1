#pragma once

#include "model/Cluster.h"
#include "model/Storage.h"

namespace schedscope::plugins {

/// The nodes that a volume's node affinity admits. Upstream tries it on labels alone.
std::vector<NodeIndex> nodesReaching(const std::optional<NodeSelector>& affinity, const NodeTable& nodes);

/// A claim that waits for its first consumer, and what could serve it on each node.
class DelayedClaim {
public:
    enum class Provisioning : std::uint8_t { Possible, NoProvisioner, WrongTopology, NoCapacity };

    /// `rivals` is how many of the pod's claims may want the same volumes, this one included.
    DelayedClaim(const Cluster& cluster, const VolumeClaim& claim, const StorageClass& storageClass,
                 std::size_t rivals);

    const VolumeClaim& claim() const { return *claim_; }
    const StorageClass& storageClass() const { return *storageClass_; }

    /// Existing volumes, best first: a reserved one, else the smallest. Null fills the rest.
    std::span<const PersistentVolume* const> volumesOn(NodeIndex node) const {
        return std::span(*volumes_).subspan(positionOf(node) * rivals_, rivals_);
    }
    Provisioning provisioningOn(NodeIndex node) const { return provisioning_[node]; }
    /// Where it would be provisioned. Null if its driver reports no capacity.
    const StorageCapacity* poolOn(NodeIndex node) const { return pools_.empty() ? nullptr : pools_[node]; }

private:
    using Volumes = std::vector<const PersistentVolume*>;

    bool couldUse(const PersistentVolume& volume, const Release& release) const;
    void findVolumes(const Cluster& cluster);
    Volumes bestOnEachNode(const NodeTable& nodes, Volumes usable) const;
    void findProvisioning(const Cluster& cluster);

    const VolumeClaim* claim_;
    const StorageClass* storageClass_;
    std::size_t rivals_;
    std::shared_ptr<const Volumes> volumes_;
    PerNode<Provisioning> provisioning_;
    PerNode<const StorageCapacity*> pools_;
};

} // namespace schedscope::plugins
