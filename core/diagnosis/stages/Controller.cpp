#include "diagnosis/DaemonSetCause.h"
#include "diagnosis/KubeletCause.h"
#include "diagnosis/NodeTrouble.h"
#include "diagnosis/PodCause.h"
#include "diagnosis/Remedy.h"
#include "diagnosis/stages/Stage.h"
#include "model/Conditions.h"
#include "model/Fields.h"
#include "whatif/Succession.h"

namespace schedscope::stages {

namespace {

Hold suspension(const Object& job) {
    const std::optional<Time> since =
        readTime(conditionOf(job, "Suspended")["lastTransitionTime"]).value_or(job.created);
    if (isKueues(job)) {
        return {causeOfKueue(job).link(job, Text::tr("It is suspended, and names a Kueue queue.")), since};
    }
    const std::string type(job.kind == Kind::Job ? "job" : "cronjob");
    return {Cause{CauseCode::Suspended, Text::tr("It is suspended, so it makes no pods.")}
                .link(job, Text::tr("Its spec.suspend is true."))
                .advise(Text::tr("Resume it, if whoever suspended it is done"),
                        kubectl({"patch", type, job.name.str()}, job.ns, {"-p", R"({"spec":{"suspend":false}})"})),
            since};
}

Hold pausedRollout(const Object& deployment) {
    return {Cause{CauseCode::Suspended, Text::tr("Its rollout is paused, so it makes no pods.")}
                .link(deployment, Text::tr("Its spec.paused is true."))
                .advise(Text::tr("Resume it, if whoever suspended it is done"),
                        kubectl({"rollout", "resume", "deployment/" + deployment.name.str()}, deployment.ns)),
            deployment.created};
}

/// A terminating pod whose successor is made only once it is gone. Most controllers do not wait for that.
const Pod* lingeringPodOf(const Cluster& cluster, const Object& workload) {
    std::vector<const Object*> creators;
    if (workload.kind == Kind::StatefulSet || workload.kind == Kind::DaemonSet) {
        creators = {&workload};
    } else if (workload.document["spec"]["strategy"]["type"].text() == "Recreate") {
        creators = cluster.controlledBy(Kind::ReplicaSet, workload.ns, workload.name);
    }
    for (const Object* creator : creators) {
        for (const Object* object : cluster.controlledBy(Kind::Pod, workload.ns, creator->name)) {
            if (const auto* pod = static_cast<const Pod*>(object); pod->terminating) {
                return pod;
            }
        }
    }
    return nullptr;
}

Hold slowDeparture(const Cluster& cluster, const Pod& pod) {
    Cause cause{CauseCode::WaitsForPredecessor,
                Text::tr("It makes its next pod only once the terminating %1 is gone.", pod.name)};
    cause.link(pod, Text::tr("It is on %1.", pod.nodeName));
    const auto node = cluster.nodes().find(pod.nodeName);
    const std::optional<Time> deadline = readTime(pod.document["metadata"]["deletionTimestamp"]);
    const bool isOverdue = deadline && cluster.now() - *deadline > std::chrono::minutes(1);
    if (const Cause ofNode = node ? causeOfNode(cluster, *node) : Cause(); ofNode.code == CauseCode::NodeNotReady) {
        return {cause.note(ofNode.headline).follow(ofNode), deadline};
    }
    if (isOverdue) {
        cause.advise(Text::tr("Read the kubelet's events"), kubectl({"describe", "pod", pod.name.str()}, pod.ns));
    }
    return {std::move(cause), deadline, isOverdue};
}

/// A predecessor without a node is the scheduler's matter, and is told there.
std::optional<Hold> predecessor(const Cluster& cluster, const Workload& workload) {
    const auto unready = std::ranges::find_if(workload.placed, [](const Pod* pod) { return !isReady(*pod); });
    const auto isUnmade = [&](const Pod* pod) {
        const Pod* awaited = awaitedPredecessorOf(*pod, cluster);
        return awaited != nullptr && !awaited->isWaiting();
    };
    const bool lacksPod =
        workload.waiting.empty() ? workload.missing() > 0 : std::ranges::all_of(workload.waiting, isUnmade);
    if (workload.object->document["spec"]["podManagementPolicy"].text() == "Parallel" || !lacksPod ||
        unready == workload.placed.end()) {
        return std::nullopt;
    }
    const Cause behind = causeOnNode(cluster, **unready);
    return Hold{Cause{CauseCode::WaitsForPredecessor,
                      Text::tr("It makes its next pod only once %1 is ready.", (*unready)->name)}
                    .note(Text::join({(*unready)->name, behind.headline}, ": "))
                    .follow(behind),
                (*unready)->created};
}

} // namespace

std::optional<Hold> controller(const QueueRun& run, const Workload& workload) {
    const Object* object = workload.object;
    if (object == nullptr) {
        return std::nullopt;
    }
    if (object->document["spec"]["suspend"].flag() &&
        (object->kind == Kind::CronJob ? workload.desired == 0 : workload.desired > 0)) {
        return suspension(*object);
    }
    if (object->kind == Kind::DaemonSet && workload.desired == 0) {
        const auto cause = causeOfUnwanted(*run.start, *object, run.start->nodes().byName());
        return cause ? std::optional(Hold{*cause, object->created}) : std::nullopt;
    }
    if (workload.missing() > 0 && workload.waiting.empty()) {
        // A paused Deployment still scales the ReplicaSets that it has.
        if (object->document["spec"]["paused"].flag() && workload.placed.empty() &&
            run.start->controlledBy(Kind::ReplicaSet, object->ns, object->name).empty()) {
            return pausedRollout(*object);
        }
        if (const Pod* pod = lingeringPodOf(*run.start, *object)) {
            return slowDeparture(*run.start, *pod);
        }
    }
    return object->kind == Kind::StatefulSet ? predecessor(*run.start, workload) : std::nullopt;
}

} // namespace schedscope::stages
