#include "admission/Shortfall.h"

#include "admission/Owners.h"
#include "model/AdmissionNote.h"
#include "model/Conditions.h"
#include "model/Strings.h"

namespace schedscope {

const Object& creatorOf(const Object& workload, const Cluster& cluster) {
    if (workload.kind != Kind::Deployment) {
        return workload;
    }
    const std::vector<const Object*> sets = cluster.controlledBy(Kind::ReplicaSet, workload.ns, workload.name);
    const auto newness = [&, edited = replicaSetOf(workload).document["metadata"]["name"].symbol()](const Object* set) {
        return std::tuple(set->name == edited, parseNumber(set->annotation("deployment.kubernetes.io/revision").text()),
                          set->created, set->document["spec"]["replicas"].integer(), set->name);
    };
    return sets.empty() ? workload : *std::ranges::max(sets, {}, newness);
}

std::optional<std::int64_t> replicasOf(const Object& workload) {
    const Document& spec = workload.document["spec"];
    const Document& status = workload.document["status"];
    if (workload.kind == Kind::DaemonSet) {
        return status.has("desiredNumberScheduled") ? std::optional(status["desiredNumberScheduled"].integer())
                                                    : std::nullopt;
    }
    if (workload.kind != Kind::Job) {
        return workload.kind == Kind::CronJob ? 0 : spec["replicas"].integer(1);
    }
    const auto has = [&](std::string_view type) { return conditionOf(workload, type)["status"].text() == "True"; };
    const std::int64_t succeeded = status["succeeded"].integer();
    if (has("Complete") || has("Failed") || has("FailureTarget") || has("SuccessCriteriaMet") ||
        (succeeded > 0 && !spec.has("completions"))) {
        return 0;
    }
    return std::max<std::int64_t>(
        0, std::min(spec["parallelism"].integer(1), spec["completions"].integer(mostReplicas) - succeeded));
}

std::optional<RecordedRefusal> RecordedRefusal::of(const Object& workload, const Cluster& cluster) {
    const Object& creator = creatorOf(workload, cluster);
    // A what-if adds a ReplicaSet that has no word of its own, so the older ones are asked too.
    std::vector<const Object*> witnesses = {&creator, &workload};
    if (workload.kind == Kind::Deployment && creator.created == Time()) {
        std::ranges::copy(cluster.controlledBy(Kind::ReplicaSet, workload.ns, workload.name),
                          std::back_inserter(witnesses));
    }
    const Event* event = newestEvent(cluster, creator, {"FailedCreate"});
    for (const Object* each : witnesses) {
        if (const Document& failure = conditionOf(*each, "ReplicaFailure"); failure["status"].text() == "True") {
            // The condition keeps the first refusal, and `kubectl describe` leaves its message out.
            const std::string_view message = event == nullptr ? failure["message"].text() : event->message;
            return RecordedRefusal{&creator, message,
                                   readTime(failure["lastTransitionTime"]).value_or(creator.created)};
        }
    }
    if (const Document& progress = conditionOf(workload, "Progressing");
        progress["reason"].text() == "ReplicaSetCreateError") {
        return RecordedRefusal{&workload, progress["message"].text(),
                               readTime(progress["lastTransitionTime"]).value_or(workload.created)};
    }
    // An event outlives its cause, and what was made after it shows that the refusals are over.
    const auto cameAfter = [&](const Object* made) { return made->created > event->lastSeen && !wasTyped(*made); };
    const Kind made = workload.kind == Kind::CronJob ? Kind::Job : Kind::Pod;
    if (event == nullptr || std::ranges::any_of(cluster.controlledBy(made, creator.ns, creator.name), cameAfter)) {
        return std::nullopt;
    }
    return RecordedRefusal{&creator, event->message, event->created};
}

bool RecordedRefusal::isModelled() const {
    constexpr std::string_view marks[] = {"quota: ", "PriorityClass", "RuntimeClass", " usage per ", " ratio per "};
    return std::ranges::any_of(marks, [&](std::string_view mark) { return hasPart(message, mark); });
}

std::vector<Creation> missingCreationsOf(const Object& workload, const Cluster& cluster) {
    const Object& creator = creatorOf(workload, cluster);
    const ObjectPtr inferred =
        creator.kind == Kind::Deployment ? decodeObject(Kind::ReplicaSet, replicaSetOf(creator).document) : nullptr;
    const std::vector<const Pod*> pods = Owner::named(workload.kind, workload.ns, workload.name).pods(cluster);
    std::int64_t missing = replicasOf(workload).value_or(0) - std::ssize(pods);
    // A rollout's first new pod comes on top of the old ones.
    if (missing == 0 && &creator != &workload && conditionOf(creator, "ReplicaFailure")["status"].text() == "True") {
        missing = 1;
    }
    std::vector<Creation> creations;
    for (Creation& creation :
         missing > 0 ? creationsFor(inferred ? *inferred : creator, cluster) : std::vector<Creation>()) {
        if (missing > 0) {
            missing -= creation.kind == Kind::Pod ? 1 : 0;
            creations.push_back(std::move(creation));
        }
    }
    return creations;
}

std::vector<const Object*> topLevelWorkloads(const Cluster& cluster) {
    std::vector<const Object*> workloads;
    for (const KindInfo& info : allKinds()) {
        std::ranges::copy_if(isWorkload(info.kind) ? cluster.all(info.kind) : std::vector<const Object*>(),
                             std::back_inserter(workloads), [](const Object* each) {
                                 return each->kind != Kind::ReplicaSet || each->controller().isNull();
                             });
    }
    return workloads;
}

} // namespace schedscope
