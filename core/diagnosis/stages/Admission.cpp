#include "admission/Admission.h"
#include "admission/Shortfall.h"
#include "diagnosis/RefusalCause.h"
#include "diagnosis/Remedy.h"
#include "diagnosis/stages/Stage.h"
#include "model/AdmissionNote.h"

namespace schedscope::stages {

namespace {

/// The cluster after the controller has sent its missing pods through our own admission.
ClusterPtr withMissingPods(const ClusterPtr& cluster, const Object& workload) {
    ClusterBuilder builder(*cluster);
    std::vector<Text> warnings;
    Admission server(builder, workload.ns, warnings);
    try {
        for (const Creation& creation : missingCreationsOf(workload, *cluster)) {
            server.create(creation, {workload.name.str(), {}});
        }
    } catch (const Error&) {
        return cluster; // A template that cannot be read leaves only what the cluster recorded.
    }
    return builder.build();
}

void nameInitContainers(Cause& cause, const Pod& pod, std::string_view message) {
    for (const Container& container : pod.containers) {
        if (container.role != Container::Role::Regular &&
            message.find(container.name.view(), message.find(" for: ")) != std::string_view::npos) {
            cause.notes.insert(cause.notes.begin(),
                               Text::tr("%1 is an init container, and those count too.", container.name));
            return;
        }
    }
}

Hold heldPod(ClusterPtr cluster, const Pod& pod, std::string_view message, std::optional<Time> since) {
    Hold hold{causeOfRefusal(*cluster, pod.ns, message), since, true, std::move(cluster), &pod};
    if (hold.cause.code == CauseCode::QuotaNeedsResources) {
        nameInitContainers(hold.cause, pod, message);
    }
    return hold;
}

/// For a refusal that cannot be played again, because the dump lacks what caused it.
Hold fromWordsAlone(const Cluster& cluster, const Symbol& ns, const RecordedRefusal& refusal) {
    if (refusal.message.empty()) {
        return {
            Cause{CauseCode::CreateRefused, Text::tr("The API server refuses its pods, and the dump does not say why.")}
                .advise(Text::tr("Read the events of its ReplicaSet"), kubectl({"describe", "replicasets"}, ns)),
            refusal.since};
    }
    Hold hold{causeOfRefusal(cluster, ns, refusal.message), refusal.since};
    Cause& cause = hold.cause;
    if (!cause.advice.empty()) {
        return hold;
    }
    if (cause.code == CauseCode::QuotaExceeded) {
        cause.advise(Text::tr("Raise the quota, or free some of it"), kubectl({"describe", "resourcequota"}, ns));
    } else if (cause.code == CauseCode::QuotaNeedsResources) {
        cause.advise(Text::tr("Give every container requests and limits, or add a LimitRange with defaults"));
    } else if (cause.code == CauseCode::LimitRange) {
        cause.advise(Text::tr("Bring its resources within the LimitRange"), kubectl({"describe", "limitrange"}, ns));
    } else if (cause.code == CauseCode::PriorityClassMissing) {
        cause.advise(Text::tr("Create that PriorityClass, or name one that exists"),
                     kubectl({"get", "priorityclasses"}));
    }
    return hold;
}

/// Whether its own status says that the pods are missing, so that the dump has not just left them out.
bool confirmsShortfall(const Cluster& cluster, const Workload& workload) {
    const Document& status = workload.object->document["status"];
    if (wasTyped(*workload.object)) {
        return false;
    }
    // A Job that has started may be between two tries.
    if (workload.owner.kind == Kind::Job || status.members().empty()) {
        return !status.has("startTime") && workload.placed.empty() &&
               hasAllPodsOf(cluster.coverage(), workload.owner.ns);
    }
    return status["replicas"].integer(status["currentNumberScheduled"].integer()) < workload.desired;
}

} // namespace

std::optional<Hold> admission(const QueueRun& run, const Workload& workload) {
    if (!workload.refused.empty()) {
        const Pod& pod = *workload.refused.front();
        return heldPod(run.end(), *run.end()->find<Pod>(pod.ns, pod.name), pod.refusal(), {});
    }
    const Object* object = workload.object;
    const auto recorded = object == nullptr ? std::nullopt : RecordedRefusal::of(*object, *run.start);
    if (recorded && object->kind == Kind::CronJob) {
        Hold hold = fromWordsAlone(*run.start, object->ns, *recorded);
        hold.cause.chain.insert(hold.cause.chain.begin(),
                                {referenceTo(*object), Text::tr("It cannot create a Job: %1", recorded->message)});
        return hold;
    }
    const bool lacksPods = workload.missing() > 0 && workload.ready < workload.desired;
    // A StatefulSet in order makes no pod while one waits.
    const bool isPaced = workload.owner.kind == Kind::StatefulSet && !workload.waiting.empty();
    if (object == nullptr || (!recorded && (!lacksPods || isPaced)) ||
        (!lacksPods && missingCreationsOf(*object, *run.start).empty())) {
        return std::nullopt;
    }

    const ClusterPtr tried = withMissingPods(run.endWithout(workload), *object);
    const std::vector<const Pod*> refused = Workload::of(*tried, workload.owner).refused;
    // `kubectl describe` prints the condition without its message.
    const bool isQuoted = recorded && !recorded->message.empty();
    const bool canReplay =
        !refused.empty() && (!isQuoted || causeOfRefusal(*tried, object->ns, refused.front()->refusal()).code ==
                                              causeOfRefusal(*tried, object->ns, recorded->message).code);
    if (isQuoted) {
        Hold hold = canReplay ? heldPod(tried, *refused.front(), recorded->message, recorded->since)
                              : fromWordsAlone(*run.start, object->ns, *recorded);
        hold.cause.chain.insert(hold.cause.chain.begin(), {referenceTo(*recorded->creator),
                                                           Text::tr("It cannot create pods: %1", recorded->message)});
        hold.cause.note(lacksPods ? Text() : Text::tr("Its rollout needs a new pod beside the old ones."));
        return hold;
    }
    if (canReplay) {
        return heldPod(tried, *refused.front(), refused.front()->refusal(), {});
    }
    if (recorded) {
        return fromWordsAlone(*run.start, object->ns, *recorded);
    }
    if (!workload.waiting.empty() || run.start->isWhatIf() || !confirmsShortfall(*run.start, workload)) {
        return std::nullopt;
    }
    return Hold{
        Cause{CauseCode::CreateRefused, Text::tr("Its controller has made only %1 of %2 pods, and has not said why.",
                                                 workload.desired - workload.missing(), workload.desired)}
            .advise(Text::tr("Check that kube-controller-manager runs, and read the events"),
                    kubectl({"get", "events"}, object->ns))};
}

} // namespace schedscope::stages
