#include "autoscaling/clusterautoscaler/ScaleDown.h"

#include "admission/Daemons.h"
#include "autoscaling/Model.h"
#include "model/Fields.h"
#include "model/Names.h"
#include "model/Strings.h"
#include "model/Workloads.h"

namespace schedscope::autoscaling {
namespace {

std::string_view settingOf(const Object& object, std::string_view name) {
    return object.annotation("cluster-autoscaler.kubernetes.io/" + std::string(name)).text();
}

/// Empty if it has none that counts.
std::string_view localVolumeOf(const Pod& pod) {
    const std::vector<std::string_view> expendable = split(settingOf(pod, "safe-to-evict-local-volumes"), ',');
    for (const Document& volume : pod.document["spec"]["volumes"].items()) {
        const bool isLocal =
            volume.has("hostPath") || (volume.has("emptyDir") && volume["emptyDir"]["medium"].text() != "Memory");
        if (isLocal && !contains(expendable, volume["name"].text())) {
            return volume["name"].text();
        }
    }
    return {};
}

/// After an hour, such a pod no longer holds its node.
bool isYoungSystemPod(const Pod& pod, const Cluster& cluster) {
    return pod.ns == "kube-system" && cluster.now() - pod.created < std::chrono::hours(1) &&
           std::ranges::none_of(cluster.byIndex<DisruptionBudget>(pod.ns),
                                [&](const DisruptionBudget* budget) { return budget->selector.matches(pod.labels); });
}

Text whyItStays(const Pod& pod, const Cluster& cluster) {
    if (isMirror(pod) || isDaemon(pod) || pod.finished || pod.terminating) {
        return {};
    }
    if (const std::string_view isSafe = settingOf(pod, "safe-to-evict"); isSafe != "true") {
        if (pod.controller().isNull()) {
            return Text::tr("%1 has no controller.", pod.key());
        }
        if (isYoungSystemPod(pod, cluster)) {
            return Text::tr("%1 is a system pod without a disruption budget.", pod.key());
        }
        if (isSafe == "false") {
            return Text::tr("%1 has safe-to-evict=false.", pod.key());
        }
        if (const std::string_view volume = localVolumeOf(pod); !volume.empty()) {
            return Text::tr("%1 has local storage, in its volume %2.", pod.key(), volume);
        }
    }
    const Object* budget = budgetHolding(pod, cluster);
    return budget == nullptr ? Text() : Text::tr("The budget %1 does not let %2 go.", budget->name, pod.key());
}

} // namespace

std::vector<Blocker> scaleDownBlockersOf(const Node& node, const NodeGroup& group, const Cluster& cluster) {
    std::vector<Blocker> blockers;
    if (settingOf(node, "scale-down-disabled") == "true") {
        blockers.push_back({&node, Text::tr("It has scale-down-disabled=true.")});
    }
    if (group.target <= group.minimum) {
        blockers.push_back({&node, Text::tr("Its group %1 is at its minimum of %2.", group.title, group.minimum)});
    }
    for (const Pod* pod : cluster.byIndex<Pod>(node.name)) {
        if (Text fact = whyItStays(*pod, cluster); !fact.empty()) {
            blockers.push_back({pod, std::move(fact)});
        }
    }
    const NodeIndex index = cluster.nodes().find(node.name).value_or(NodeIndex());
    const auto percentageOf = [&](const Symbol& resource) {
        const auto whole = static_cast<double>(node.allocatable.amount(resource));
        return whole > 0
                   ? static_cast<int>(100 * static_cast<double>(cluster.occupancy().requested(resource)[index]) / whole)
                   : 0;
    };
    // A node with GPUs is judged by those alone.
    const Symbol gpu("nvidia.com/gpu");
    const Symbol fullest =
        node.allocatable.amount(gpu) > 0 ? gpu : std::ranges::max(names::cpu, names::memory, {}, percentageOf);
    if (percentageOf(fullest) >= 50) {
        blockers.push_back(
            {&node, Text::tr("%1% of its %2 is requested, and it must be under 50%.", percentageOf(fullest), fullest)});
    }
    return blockers;
}

} // namespace schedscope::autoscaling
