#include "diagnosis/Vacancy.h"

#include "framework/DryRun.h"

namespace schedscope {

std::optional<Vacancy> Vacancy::find(const Trace& trace, NodeSpan nodes, const PodTest& mayGo) {
    DryRun dryRun(trace);
    for (const NodeIndex node : nodes) {
        if (trace.firstFailures[node].verdict.code() != Code::Unschedulable) {
            continue;
        }
        std::vector<Resident> movable;
        std::ranges::copy_if(trace.cluster->occupancy().residents(node), std::back_inserter(movable),
                             [&](const Resident& each) { return mayGo(*each.pod); });
        dryRun.moveTo(node);
        dryRun.removePods(movable);
        if (movable.empty() || !dryRun.firstFailure().verdict.passed()) {
            continue;
        }
        Vacancy vacancy{node, {}};
        for (const Resident& resident : movable) {
            dryRun.addPods({&resident, 1});
            if (!dryRun.stillFits()) {
                dryRun.removePods({&resident, 1});
                vacancy.pods.push_back(resident.pod);
            }
        }
        if (!vacancy.pods.empty()) {
            return vacancy;
        }
    }
    return std::nullopt;
}

std::optional<StalledRollout> StalledRollout::of(const Trace& trace) {
    const Cluster& cluster = *trace.cluster;
    const auto owner = Owner::of(trace.pod, cluster);
    if (!owner || owner->kind != Kind::Deployment) {
        return std::nullopt;
    }
    const std::vector<const Pod*> pods = owner->pods(cluster);
    const auto isOld = [&](const Pod& pod) {
        return revisionOf(pod) != revisionOf(trace.pod) && owner->owns(pod, cluster);
    };
    std::vector<NodeIndex> nodes;
    for (const Pod* pod : pods) {
        if (const auto node = cluster.nodes().find(pod->nodeName); node && isOld(*pod)) {
            nodes.push_back(*node);
        }
    }
    auto vacancy = Vacancy::find(trace, nodes, isOld);
    if (!vacancy || revisionOf(newestOf(pods)) != revisionOf(trace.pod)) {
        return std::nullopt;
    }
    const Document workload = owner->document(cluster);
    const std::int64_t replicas = workload["spec"]["replicas"].integer(1);
    const std::int64_t missing = replicas - std::ranges::count_if(pods, std::not_fn(&Pod::isWaiting));
    const std::int64_t allowed = RollingUpdateLimits::of(Kind::Deployment, workload, replicas).unavailable;
    if (missing < allowed) {
        return std::nullopt;
    }
    return StalledRollout{
        *owner, std::move(*vacancy), replicas, missing, workload["spec"]["strategy"]["rollingUpdate"]["maxUnavailable"],
        allowed};
}

} // namespace schedscope
