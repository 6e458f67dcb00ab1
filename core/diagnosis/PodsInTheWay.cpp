#include "diagnosis/PodsInTheWay.h"

#include "framework/DryRun.h"

namespace schedscope {

std::optional<PodsInTheWay> PodsInTheWay::find(const Decision& decision, NodeSpan nodes, const PodTest& mayGo) {
    DryRun dryRun(decision);
    for (const NodeIndex node : nodes) {
        if (decision.firstFailures[node].verdict.code() != Code::Unschedulable) {
            continue;
        }
        std::vector<Resident> movable;
        std::ranges::copy_if(decision.cluster->occupancy().residents(node), std::back_inserter(movable),
                             [&](const Resident& each) { return mayGo(*each.pod); });
        if (movable.empty()) {
            continue;
        }
        dryRun.moveTo(node);
        dryRun.removePods(movable);
        if (!dryRun.firstFailure().verdict.passed()) {
            continue;
        }
        PodsInTheWay inTheWay{node, {}};
        for (const Resident& resident : movable) {
            dryRun.addPods({&resident, 1});
            if (!dryRun.stillFits()) {
                dryRun.removePods({&resident, 1});
                inTheWay.pods.push_back(resident.pod);
            }
        }
        if (!inTheWay.pods.empty()) {
            return inTheWay;
        }
    }
    return std::nullopt;
}

std::optional<StalledRollout> StalledRollout::of(const Decision& decision, bool isRefusedByPeers) {
    const Cluster& cluster = *decision.cluster;
    const auto owner = Owner::of(decision.pod, cluster);
    if (!owner || owner->kind != Kind::Deployment) {
        return std::nullopt;
    }
    const std::vector<const Pod*> pods = owner->pods(cluster);
    const auto isOld = [&](const Pod& pod) {
        return revisionOf(pod) != revisionOf(decision.pod) && owner->owns(pod, cluster);
    };
    std::vector<NodeIndex> nodes;
    for (const Pod* pod : pods) {
        if (const auto node = cluster.nodes().find(pod->nodeName); node && isOld(*pod)) {
            nodes.push_back(*node);
        }
    }
    const auto oldPod = std::ranges::find_if(pods, [&](const Pod* pod) { return !pod->isWaiting() && isOld(*pod); });
    auto inTheWay = isRefusedByPeers && !nodes.empty() ? std::optional(PodsInTheWay{nodes.front(), {*oldPod}})
                                                       : PodsInTheWay::find(decision, nodes, isOld);
    if (!inTheWay || revisionOf(newestOf(pods)) != revisionOf(decision.pod)) {
        return std::nullopt;
    }
    const Document workload = owner->document(cluster);
    const std::int64_t replicas = workload["spec"]["replicas"].integer(1);
    const std::int64_t missing = replicas - std::ranges::count_if(pods, std::not_fn(&Pod::isWaiting));
    const std::int64_t allowed = RollingUpdateLimits::of(Kind::Deployment, workload, replicas).unavailable;
    if (missing < allowed) {
        return std::nullopt;
    }
    return StalledRollout{*owner,
                          std::move(*inTheWay),
                          replicas,
                          missing,
                          workload["spec"]["strategy"]["rollingUpdate"]["maxUnavailable"],
                          allowed};
}

Text describeHolders(const Cluster& cluster, std::vector<const Pod*> pods) {
    std::ranges::sort(pods, precedes);
    pods.erase(std::unique(pods.begin(), pods.end()), pods.end());
    std::set<std::string> holders;
    for (const Pod* pod : pods) {
        const auto owner = pods.size() > 2 ? Owner::of(*pod, cluster) : std::nullopt;
        holders.insert(owner ? owner->str() : pod->name.str());
    }
    return Text::list(textsOf(holders), 2);
}

} // namespace schedscope
