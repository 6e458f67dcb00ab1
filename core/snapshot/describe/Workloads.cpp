// Only a Job prints how many of its pods are ready. For the others, the nearest count stands in.

#include "model/Strings.h"
#include "snapshot/describe/Readers.h"

namespace schedscope::describe {
namespace {

Document withTemplate(const Section& workload, const Document& spec, const Document& status) {
    return fieldsOf(
        {{"spec",
          spec.with({"selector"}, selectorOf(workload["Selector"])).with({"template"}, readPodTemplate(workload))},
         {"status", status.with({"conditions"}, conditionsOf(workload["Conditions"]))}});
}

Document readJobSpec(const Section& job) {
    std::string_view deadline = job["Active Deadline Seconds"].value();
    takeSuffix(deadline, "s");
    const auto seconds = parseNumber(deadline);
    return fieldsOf({{"parallelism", numberOf(job["Parallelism"])},
                     {"completions", numberOf(job["Completions"])},
                     {"completionMode", textOf(job["Completion Mode"])},
                     {"backoffLimit", numberOf(job["Backoff Limit"])},
                     {"activeDeadlineSeconds", seconds ? Document(*seconds) : Document()}});
}

} // namespace

Document readDeployment(const Section& deployment) {
    const Section replicas = deployment["Replicas"];
    // "25% max unavailable, 1 max surge"
    const auto limits = split(deployment["RollingUpdateStrategy"].value(), ' ');
    const Document rolling =
        limits.size() == 6
            ? fieldsOf({{"maxUnavailable", numberOrText(limits[0])}, {"maxSurge", numberOrText(limits[3])}})
            : Document();
    const Document conditions = conditionsOf(deployment["Conditions"]);
    const bool isPaused = std::ranges::any_of(
        conditions.items(), [](const Document& each) { return each["reason"].text() == "DeploymentPaused"; });
    return withTemplate(
        deployment,
        fieldsOf({{"replicas", numberBefore(replicas, "desired")},
                  {"paused", isPaused ? Document(true) : Document()},
                  {"minReadySeconds", numberOf(deployment["MinReadySeconds"])},
                  {"strategy", fieldsOf({{"type", textOf(deployment["StrategyType"])}, {"rollingUpdate", rolling}})}}),
        fieldsOf({{"replicas", numberBefore(replicas, "total")},
                  {"updatedReplicas", numberBefore(replicas, "updated")},
                  {"availableReplicas", numberBefore(replicas, "available")},
                  {"readyReplicas", numberBefore(replicas, "available")},
                  {"unavailableReplicas", numberBefore(replicas, "unavailable")}}));
}

Document readReplicaSet(const Section& set) {
    return withTemplate(set, fieldsOf({{"replicas", numberBefore(set["Replicas"], "desired")}}),
                        fieldsOf({{"replicas", numberBefore(set["Replicas"], "current")},
                                  {"readyReplicas", numberBefore(set["Pods Status"], "Running")}}));
}

Document readStatefulSet(const Section& set) {
    const Section strategy = set["Update Strategy"];
    const Document rolling = fieldsOf({{"partition", numberOf(strategy["Partition"])},
                                       {"maxUnavailable", numberOrText(strategy["MaxUnavailable"].value())}});
    return withTemplate(
        set,
        fieldsOf({{"replicas", numberBefore(set["Replicas"], "desired")},
                  {"updateStrategy", fieldsOf({{"type", textOf(strategy)}, {"rollingUpdate", rolling}})},
                  {"volumeClaimTemplates", readClaimTemplates(set["Volume Claims"])}}),
        fieldsOf({{"replicas", numberBefore(set["Replicas"], "total")},
                  {"readyReplicas", numberBefore(set["Pods Status"], "Running")}}));
}

Document readDaemonSet(const Section& set) {
    const Document available = numberOf(set["Number of Nodes Scheduled with Available Pods"]);
    return withTemplate(
        set, {},
        fieldsOf({{"desiredNumberScheduled", numberOf(set["Desired Number of Nodes Scheduled"])},
                  {"currentNumberScheduled", numberOf(set["Current Number of Nodes Scheduled"])},
                  {"updatedNumberScheduled", numberOf(set["Number of Nodes Scheduled with Up-to-date Pods"])},
                  {"numberAvailable", available},
                  {"numberReady", available},
                  {"numberMisscheduled", numberOf(set["Number of Nodes Misscheduled"])}}));
}

Document readJob(const Section& job) {
    const Section pods = job["Pods Statuses"];
    return withTemplate(job, readJobSpec(job).with({"suspend"}, job["Suspend"] ? isSet(job["Suspend"]) : Document()),
                        fieldsOf({{"startTime", timestampIn(job["Start Time"].value())},
                                  {"completionTime", timestampIn(job["Completed At"].value())},
                                  {"active", numberBefore(pods, "Active")},
                                  {"ready", numberBefore(pods, "Ready)")},
                                  {"succeeded", numberBefore(pods, "Succeeded")},
                                  {"failed", numberBefore(pods, "Failed")}}));
}

Document readCronJob(const Section& job) {
    const Document pattern = readJobSpec(job).with({"template"}, readPodTemplate(job));
    return fieldsOf({{"spec", fieldsOf({{"schedule", textOf(job["Schedule"])},
                                        {"concurrencyPolicy", textOf(job["Concurrency Policy"])},
                                        {"suspend", isSet(job["Suspend"])},
                                        {"jobTemplate", fieldsOf({{"spec", pattern}})}})},
                     {"status", fieldsOf({{"lastScheduleTime", timestampIn(job["Last Schedule Time"].value())}})}});
}

} // namespace schedscope::describe
