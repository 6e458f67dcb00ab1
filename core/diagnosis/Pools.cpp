#include "diagnosis/Pools.h"

#include "model/Names.h"
#include "model/TaintMeaning.h"

namespace schedscope {

namespace {

bool isControlPlaneRole(const Symbol& key) {
    return key.view().starts_with("node-role.kubernetes.io/") && meaningOf({key, {}}) == TaintMeaning::Guard;
}

} // namespace

std::span<const Symbol> poolLabelKeys() {
    static const Symbol keys[] = {Symbol("karpenter.sh/nodepool"),
                                  Symbol("karpenter.sh/provisioner-name"),
                                  Symbol("eks.amazonaws.com/nodegroup"),
                                  Symbol("alpha.eksctl.io/nodegroup-name"),
                                  Symbol("cloud.google.com/gke-nodepool"),
                                  Symbol("kubernetes.azure.com/agentpool"),
                                  Symbol("agentpool"),
                                  Symbol("hypershift.openshift.io/nodePool"),
                                  Symbol("machine.openshift.io/cluster-api-machineset"),
                                  Symbol("cluster.x-k8s.io/deployment-name"),
                                  Symbol("topology.cluster.x-k8s.io/deployment-name"),
                                  Symbol("kops.k8s.io/instancegroup"),
                                  Symbol("doks.digitalocean.com/node-pool"),
                                  Symbol("lke.linode.com/pool-id"),
                                  Symbol("worker.gardener.cloud/pool"),
                                  Symbol("nodepool"),
                                  Symbol("node-pool"),
                                  Symbol("nodegroup"),
                                  Symbol("pool")};
    return keys;
}

std::optional<Pool> Pool::of(const Node& node) {
    for (const Symbol& key : poolLabelKeys()) {
        if (const Symbol* name = node.labels.find(key); name != nullptr && !name->empty()) {
            return Pool{key, *name};
        }
    }
    // These two name the node's machine, or its set, and end in a suffix of its own.
    for (const char* key : {"cluster.x-k8s.io/owner-name", "machine.openshift.io/machine"}) {
        std::string_view name = node.annotation(key).text();
        name = name.substr(name.rfind('/') + 1);
        if (const std::size_t dash = name.rfind('-'); dash != std::string_view::npos) {
            return Pool{{}, Symbol(name.substr(0, dash))};
        }
    }
    return std::nullopt;
}

std::optional<Pool> Pool::commonTo(const NodeTable& table, NodeSpan nodes) {
    const auto first = nodes.empty() ? std::nullopt : of(table[nodes.front()]);
    return first && std::ranges::all_of(nodes, [&](NodeIndex node) { return of(table[node]) == first; }) ? first
                                                                                                         : std::nullopt;
}

Symbol zoneOf(const Node& node) {
    const Symbol* zone = node.labels.find(names::zone);
    zone = zone == nullptr ? node.labels.find(names::betaZone) : zone;
    return zone == nullptr ? Symbol() : *zone;
}

bool isControlPlane(const Node& node) {
    return isReservedForControlPlane(node) || std::ranges::any_of(node.labels, isControlPlaneRole, &SymbolPair::first);
}

bool isReservedForControlPlane(const Node& node) {
    return std::ranges::any_of(
        node.taints, [](const Taint& taint) { return taint.blocksScheduling() && isControlPlaneRole(taint.key); });
}

bool isOutOfService(const Node& node) {
    return node.unschedulable || std::ranges::any_of(node.taints, [](const Taint& taint) {
               return taint.blocksScheduling() && meaningOf(taint) == TaintMeaning::Condition;
           });
}

} // namespace schedscope
