#include "simulation/GroupCycle.h"

#include "simulation/GroupPreemption.h"

#include <fmt/format.h>

namespace schedscope {
namespace {

/// Upstream's words for the members that did fit.
std::string groupMessageOf(const Cluster& cluster, std::span<const Pod* const> members, std::int64_t needed,
                           const PlacingResult& trial) {
    if (!cluster.release().groupsPreemptAsOne) {
        return "pod group is unschedulable, waiting for minCount pods from a gang to be scheduled, one or more plugins "
               "asked to wait and no plugin rejected pod";
    }
    // It stops at the first misfit after which too few are left.
    std::int64_t placed = 0;
    std::int64_t left = std::ssize(members);
    for (auto step = trial.steps.begin(); step != trial.steps.end() && placed + left >= needed; ++step, --left) {
        placed += step->outcome == Outcome::Schedulable ? 1 : 0;
    }
    const std::int64_t bound = Gang(cluster, *members.front()).placedCount();
    return fmt::format("pod group is unschedulable, minCount ({}) cannot be satisfied: {} scheduled, {} remaining",
                       bound + needed, bound + placed, left);
}

} // namespace

bool hasGroupCycle(const Scheduler& scheduler, const Cluster& cluster, const Pod& pod) {
    return pod.gangApi == GangApi::PodGroup && cluster.release().groupsHaveOneCycle && scheduler.holdsGangOf(pod);
}

GroupCycle::GroupCycle(const Scheduler& podByPod, const ClusterPtr& cluster, std::span<const Pod* const> members,
                       std::int64_t needed, bool mayPreempt) {
    const bool preemptsAsOne = cluster->release().groupsPreemptAsOne;
    const PlacingResult trial =
        placeTogether(podByPod, cluster, members, {.mayPreempt = mayPreempt && !preemptsAsOne, .triesOnce = true});
    const auto fitting = static_cast<std::int64_t>(trial.fitCount);
    starts = fitting >= needed;
    if (preemptsAsOne && mayPreempt && fitting < std::max<std::int64_t>(needed, 1)) {
        preemptions = preemptForGroup(podByPod, cluster, members, std::max<std::int64_t>(needed, 1));
        starts = starts || !preemptions.empty();
    }
    if (starts) {
        return;
    }
    const std::string message = groupMessageOf(*cluster, members, needed, trial);
    for (const PlacingResult::Step& step : trial.steps) {
        if (step.outcome == Outcome::Preempts) {
            preemptions.push_back(step);
        } else if (step.outcome == Outcome::Schedulable) {
            refusals.push_back({.pod = step.pod,
                                .message = message,
                                .headline = Text::tr("only %1 of the %2 that its gang needs fit", fitting, needed),
                                .doubts = step.doubts});
        } else {
            refusals.push_back(step);
        }
    }
}

} // namespace schedscope
