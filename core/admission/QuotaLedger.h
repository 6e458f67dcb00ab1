#pragma once

#include "model/ClusterBuilder.h"

#include <absl/container/flat_hash_map.h>

#include <map>
#include <set>

namespace schedscope {

/// The ResourceQuota admission plugin, for pods. It keeps each quota's usage over a batch of them.
class QuotaLedger {
public:
    /// Charges the pod to every quota whose scopes it is in. Throws Refusal, and then charges nothing.
    void charge(const Pod& pod, const Cluster& cluster);
    /// Gives back what a pod that is about to be removed was charged.
    void release(const Pod& pod, ClusterBuilder& builder);

    struct Overrun {
        const Object* quota;
        Symbol resource;
        Quantity used;
        Quantity asked;
        Quantity limit;
    };
    /// The limits that this many copies of the pod would exceed.
    std::vector<Overrun> overrunsOf(const Pod& pod, const Cluster& cluster, std::int64_t copies = 1);
    /// What is used of each resource in the quota's `hard`, and perhaps of others.
    ResourceList& usageOf(const Object& quota, const Cluster& cluster);

private:
    std::vector<const Pod*> allPodsIn(const Symbol& ns, const Cluster& cluster);

    std::map<std::string, ResourceList> usage_;
    /// By namespace, so that the cluster's pods are read once for all quotas. Empty until then.
    absl::flat_hash_map<Symbol, std::vector<Symbol>, MemberHash> podNames_;
};

} // namespace schedscope
