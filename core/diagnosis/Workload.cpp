#include "diagnosis/Workload.h"

#include "admission/Shortfall.h"
#include "diagnosis/KubeletCause.h"
#include "model/AdmissionNote.h"
#include "model/Conditions.h"

#include <absl/container/flat_hash_map.h>

namespace schedscope {

namespace {

bool isLive(const Pod& pod) {
    return !pod.finished && !pod.terminating;
}

/// A ReplicaSet that names no controller is still told as the Deployment that its pods' names show.
Owner ownerToList(const Object& workload, const Cluster& cluster) {
    const Owner own = Owner::named(workload.kind, workload.ns, workload.name);
    const auto pods = workload.kind == Kind::ReplicaSet ? own.pods(cluster) : std::vector<const Pod*>();
    return pods.empty() ? own : Owner::orSelf(*pods.front(), cluster);
}

} // namespace

bool hasAllPodsOf(const Coverage& coverage, const Symbol& ns) {
    return coverage.has(Kind::Pod) && !coverage.podsSampled &&
           (!coverage.podNamespaces || coverage.podNamespaces->contains(ns.str()));
}

Workload Workload::of(const Cluster& cluster, const Owner& owner) {
    Workload workload{owner};
    const bool isBare = owner.kind == Kind::Pod;
    std::vector<const Pod*> pods = isBare ? std::vector{cluster.find<Pod>(owner.ns, owner.name)} : owner.pods(cluster);
    std::ranges::sort(pods, precedes);
    for (const Pod* pod : pods) {
        if (isLive(*pod)) {
            (!pod->refusal().empty() ? workload.refused
             : pod->isWaiting()      ? workload.waiting
                                     : workload.placed)
                .push_back(pod);
        }
    }
    workload.ready = std::ranges::count_if(workload.placed, [](const Pod* pod) { return isReady(*pod); });
    workload.desired = std::ssize(workload.placed) + std::ssize(workload.waiting) + std::ssize(workload.refused);
    workload.object = owner.kind && !isBare ? cluster.find(*owner.kind, owner.ns, owner.name) : nullptr;
    if (workload.object == nullptr) {
        workload.desired =
            isBare ? workload.desired : owner.document(cluster)["spec"]["replicas"].integer(workload.desired);
        return workload;
    }
    // A what-if leaves a DaemonSet's status behind.
    if (const auto replicas = replicasOf(*workload.object);
        replicas && !(owner.kind == Kind::DaemonSet && cluster.isWhatIf())) {
        workload.desired = owner.kind == Kind::DaemonSet || owner.kind == Kind::CronJob
                               ? std::max(*replicas, workload.desired)
                               : *replicas;
    }
    if (!hasAllPodsOf(cluster.coverage(), owner.ns)) {
        const Document& status = workload.object->document["status"];
        workload.ready = std::max({workload.ready, status["readyReplicas"].integer(), status["numberReady"].integer(),
                                   status["ready"].integer()});
    }
    return workload;
}

Workload Workload::of(const Cluster& cluster, const Pod& pod) {
    return of(cluster, Owner::orSelf(pod, cluster));
}

const Pod* Workload::firstPod() const {
    for (const auto* pods : {&waiting, &refused, &placed}) {
        if (!pods->empty()) {
            return pods->front();
        }
    }
    return nullptr;
}

std::vector<Workload> Workload::allInDoubt(const Cluster& cluster) {
    std::set<Owner> doubted;
    // By the direct controller, which spares following 150,000 references.
    absl::flat_hash_map<std::pair<std::string_view, std::string_view>, std::int64_t> readyPods;
    cluster.forEach(Kind::Pod, [&](const ObjectPtr& object) {
        const auto& pod = static_cast<const Pod&>(*object);
        if (isLive(pod) && isReady(pod)) {
            ++readyPods[{pod.ns.view(), pod.controller()["name"].text()}];
        } else if (isLive(pod)) {
            doubted.insert(Owner::orSelf(pod, cluster));
        }
    });
    for (const Object* object : topLevelWorkloads(cluster)) {
        const std::int64_t ready = readyPods[{object->ns.view(), creatorOf(*object, cluster).name.view()}];
        if (ready < replicasOf(*object).value_or(0) || (ready == 0 && object->kind == Kind::DaemonSet) ||
            (object->kind == Kind::CronJob && !object->document["spec"]["suspend"].flag() &&
             RecordedRefusal::of(*object, cluster))) {
            doubted.insert(ownerToList(*object, cluster));
        }
    }
    // A ReplicaSet speaks for itself where its owner is a custom resource, or is not in the dump.
    for (const Object* set : cluster.all(Kind::ReplicaSet)) {
        if (conditionOf(*set, "ReplicaFailure")["status"].text() == "True" &&
            cluster.find(Kind::Deployment, set->ns, set->controller()["name"].symbol()) == nullptr) {
            doubted.insert(Owner::named(Kind::ReplicaSet, set->ns, set->name));
        }
    }
    std::vector<Workload> workloads;
    std::ranges::transform(doubted, std::back_inserter(workloads),
                           [&](const Owner& owner) { return of(cluster, owner); });
    return workloads;
}

} // namespace schedscope
