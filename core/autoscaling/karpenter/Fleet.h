#pragma once

#include "autoscaling/karpenter/Catalogue.h"

#include <set>

namespace schedscope::autoscaling {

/// Karpenter's pools, claims and DaemonSets in one cluster: all that does not depend on the pod.
class Fleet {
public:
    explicit Fleet(const Cluster& judged);

    struct Pool {
        const NodePool& object;
        /// Why it launches nothing, in the form of a refusal's detail.
        Text idleness = {};
        /// What its template says.
        Requirements declared = {};
        /// The same with the labels that Karpenter adds.
        Requirements requirements = {};
        /// For each type of the catalogue.
        std::shared_ptr<const std::vector<NodeSize>> sizes = {};
        /// The capacity of its nodes, and under "nodes" their number.
        ResourceList usage = {};
        ResourceList daemonRequests = {};
        std::vector<HostPort> daemonPorts = {};
        const Node* member = nullptr;
        std::int64_t starting = 0;
        /// The latest event that says that the cloud had no capacity.
        const Object* shortage = nullptr;
    };

    /// A claim whose node is not initialized.
    struct Starting {
        const NodeClaim& claim;
        /// Null until it registers.
        const Node* node = nullptr;
    };

    struct Daemon {
        PodPtr pod;
        /// Any one of them must hold.
        std::vector<Requirements> places;
        ResourceList requests;

        bool tolerates(std::span<const Taint> taints) const;
    };

    /// Whether a new node gets this label without its pool saying so.
    bool isWellKnown(const Symbol& key) const { return isWellKnownKey(key) || catalogue->hasKey(key); }
    /// The values that the usable pools could give to a label. With `tolerations`, only the pools that they tolerate.
    std::set<Symbol> domainsOf(const Symbol& key, const std::vector<Toleration>* tolerations) const;

    const Cluster& cluster;
    /// False where the catalogue has only the types that nodes reveal.
    const bool knowsAllTypes;
    const std::shared_ptr<const Catalogue> catalogue;
    const std::vector<Symbol> lostZones;
    /// In the order of trial.
    std::vector<Pool> pools;
    /// By name.
    std::vector<Starting> starting;
    std::vector<Daemon> daemons;
    /// Where nodes are.
    std::set<Symbol> zones;

private:
    void addPool(const NodePool& object, std::map<const Object*, std::shared_ptr<const std::vector<NodeSize>>>& sizes);
    Pool* poolOf(const Object& nodeOrClaim);
    void countNodes();
    void findDaemons();
    void findShortages();
};

inline const Symbol nodesResource{"nodes"};

} // namespace schedscope::autoscaling
