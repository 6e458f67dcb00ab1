#include "diagnosis/DaemonSetCause.h"
#include "diagnosis/KubeletCause.h"
#include "diagnosis/PodCause.h"
#include "diagnosis/Remedy.h"
#include "diagnosis/stages/Stage.h"
#include "model/Conditions.h"

namespace schedscope::stages {

namespace {

Hold suspension(const Object& job) {
    const std::optional<Time> since =
        readTime(conditionOf(job, "Suspended")["lastTransitionTime"]).value_or(job.created);
    if (isKueues(job)) {
        return {Cause{CauseCode::Queued, Text::tr("Kueue has not admitted it yet.")}
                    .link(job, Text::tr("It is suspended, and names a Kueue queue."))
                    .advise(Text::tr("Ask Kueue what it waits for"),
                            kubectl({"describe", "workloads.kueue.x-k8s.io"}, job.ns)),
                since};
    }
    const std::string type(job.kind == Kind::Job ? "job" : "cronjob");
    return {Cause{CauseCode::Suspended, Text::tr("It is suspended, so it makes no pods.")}
                .link(job, Text::tr("Its spec.suspend is true."))
                .advise(Text::tr("Resume it, if whoever suspended it is done"),
                        kubectl({"patch", type, job.name.str()}, job.ns, {"-p", R"({"spec":{"suspend":false}})"})),
            since};
}

/// A predecessor without a node is the scheduler's matter, and is told there.
std::optional<Hold> predecessor(const Cluster& cluster, const Workload& workload) {
    const auto unready = std::ranges::find_if(workload.placed, [](const Pod* pod) { return !isReady(*pod); });
    if (workload.object->document["spec"]["podManagementPolicy"].text() == "Parallel" || workload.missing() == 0 ||
        !workload.waiting.empty() || unready == workload.placed.end()) {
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
    if (object->document["spec"]["suspend"].flag() && (workload.desired > 0 || object->kind == Kind::CronJob)) {
        return suspension(*object);
    }
    if (object->kind == Kind::DaemonSet && workload.desired == 0) {
        const auto cause = causeOfUnwanted(*run.start, *object, run.start->nodes().byName());
        return cause ? std::optional(Hold{*cause, object->created}) : std::nullopt;
    }
    return object->kind == Kind::StatefulSet ? predecessor(*run.start, workload) : std::nullopt;
}

} // namespace schedscope::stages
