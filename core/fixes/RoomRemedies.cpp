// Remedies that get other pods out of the way.

#include "admission/Daemons.h"
#include "fixes/GeneralRemedies.h"
#include "model/Workloads.h"

#include <fmt/format.h>

namespace schedscope::fixes {
namespace {

constexpr std::int32_t highestUserPriority = 1'000'000'000;
constexpr std::size_t mostEvictions = 3;

void proposeForceDeleting(const Obstacle& obstacle, const PodsInTheWay& inTheWay) {
    Remedy& remedy =
        obstacle.propose({"force", harm::hurry,
                          Text::tr("Force-delete the terminating %1, if it is stuck", podListText(inTheWay.pods))});
    for (const Pod* pod : inTheWay.pods) {
        remedy.run(
            commandLine({"delete", "pod", pod->name.str()}, pod->ns, {"--force", "--grace-period=0", "--wait=false"}));
        if (!pod->document["metadata"]["finalizers"].items().empty()) {
            remedy.commands.push_back(
                "kubectl " + patchLine("pod", pod->ns, pod->name,
                                       Document().with({"metadata"}, Document::mapping({{"finalizers", {}}}))));
            remedy.causing(Text::tr("The clean-up behind the finalizers of %1 is skipped.", pod->key()));
        }
    }
    remedy.causing(Text::tr("Its containers get no time to finish, and may run on for a while unseen."));
}

void proposePriority(const Obstacle& obstacle) {
    const Pod& pod = obstacle.pod();
    std::set<std::int32_t> levels;
    std::ranges::transform(obstacle.cluster().occupancy().residents(obstacle.index),
                           std::inserter(levels, levels.end()), &Resident::priority);
    const auto level = std::ranges::find_if(levels, [&](std::int32_t each) {
        return PodsInTheWay::find(obstacle.decision, {&obstacle.index, 1},
                                  [&](const Pod& other) { return other.priority <= each; })
            .has_value();
    });
    if (level == levels.end() || *level >= highestUserPriority || (*level < pod.priority && pod.mayPreempt)) {
        return;
    }
    const auto valueOf = [](const Object* each) { return each->document["value"].integer(); };
    const Object* lowest = nullptr;
    for (const Object* each : obstacle.cluster().all(Kind::PriorityClass)) {
        const bool serves = valueOf(each) > *level && valueOf(each) <= highestUserPriority &&
                            each->document["preemptionPolicy"].text() != "Never";
        lowest = serves && (lowest == nullptr || valueOf(each) < valueOf(lowest)) ? each : lowest;
    }
    const std::int64_t value = lowest == nullptr ? std::max(*level + 1, pod.priority) : valueOf(lowest);
    const std::string name = lowest == nullptr ? fmt::format("priority-{}", value) : lowest->name.str();
    Remedy& remedy =
        obstacle.propose({.kind = "priority",
                          .harm = harm::preemption + (lowest == nullptr ? harm::slip : 0),
                          .title = Text::tr("Give it the higher PriorityClass %1 (%2)", name, value),
                          .changeSpec = [=](const Document& spec) { return spec.with({"priorityClassName"}, name); },
                          .meansToPreempt = true});
    if (lowest == nullptr) {
        remedy.run(commandLine({"create", "priorityclass", name}, {}, {fmt::format("--value={}", value)}));
    }
    remedy.causing(Text::tr("From then on it may evict any pod of a lower priority."));
}

} // namespace

void proposeMakingRoom(const Obstacle& obstacle) {
    const NodeSpan node(&obstacle.index, 1);
    if (const auto leaving =
            PodsInTheWay::find(obstacle.decision, node, [](const Pod& pod) { return pod.terminating; })) {
        proposeForceDeleting(obstacle, *leaving);
        return;
    }
    if (obstacle.decision.preemption || !obstacle.pod().nominatedNodeName.empty()) {
        return;
    }
    proposePriority(obstacle);
    const auto owner = Owner::of(obstacle.pod(), obstacle.cluster());
    for (const bool sparesBarePods : {true, false}) {
        const auto mayGo = [&](const Pod& pod) {
            const auto other = Owner::of(pod, obstacle.cluster());
            return !isDaemon(pod) && !isMirror(pod) && pod.priority <= obstacle.pod().priority &&
                   (other ? other != owner : !sparesBarePods);
        };
        if (const auto inTheWay = PodsInTheWay::find(obstacle.decision, node, mayGo);
            inTheWay && inTheWay->pods.size() <= mostEvictions) {
            obstacle.propose(toEvict(obstacle.cluster(), *inTheWay));
            return;
        }
    }
}

Remedy toEndStall(const StalledRollout& stall) {
    const Owner& owner = stall.deployment;
    const std::int64_t needed = stall.missing + std::ssize(stall.inTheWay.pods);
    return Remedy{"rollout", harm::slip, Text::tr("Set maxUnavailable to %1 in the Deployment %2", needed, owner.name)}
        .causing(Text::tr("It then runs below its %1 replicas during a rollout.", stall.replicas))
        .run(patchLine(owner.type, owner.ns, owner.name,
                       Document().with({"spec", "strategy", "rollingUpdate", "maxUnavailable"}, needed)));
}

} // namespace schedscope::fixes
