#include "simulation/GroupPreemption.h"

#include "model/Fields.h"
#include "model/Gang.h"
#include "model/Workloads.h"

#include <fmt/format.h>

#include <map>

namespace schedscope {
namespace {

/// Pods that are evicted together or not at all.
struct VictimUnit {
    std::vector<PodPtr> pods;
    std::int64_t priority = 0;
    bool breaksBudget = false;

    auto importance() const {
        return std::tuple(-priority, pods.front()->gangApi != GangApi::PodGroup, -std::ssize(pods),
                          std::ranges::min(pods, {}, &Pod::started)->started, pods.front()->id());
    }
};

const PodGroup* podGroupOf(const Cluster& cluster, const Pod& pod) {
    return pod.gangApi == GangApi::PodGroup ? cluster.find<PodGroup>(pod.ns, pod.gang) : nullptr;
}

std::int64_t priorityOf(const Cluster& cluster, const Pod& pod) {
    const PodGroup* group = podGroupOf(cluster, pod);
    return group == nullptr ? pod.priority : group->priority.value_or(pod.priority);
}

/// In the order in which they are spared: those that would break a budget, and then the rest, each by importance.
std::vector<VictimUnit> unitsBelow(const ClusterPtr& cluster, std::int64_t priority) {
    std::vector<VictimUnit> units;
    std::map<const PodGroup*, std::size_t> wholeGroups;
    for (const NodeIndex node : cluster->nodes().byName()) {
        for (const Resident& resident : cluster->occupancy().residents(node)) {
            if (const std::int64_t own = priorityOf(*cluster, *resident.pod); own < priority) {
                const PodGroup* group = podGroupOf(*cluster, *resident.pod);
                const std::size_t position = group != nullptr && group->isEvictedWhole
                                                 ? wholeGroups.try_emplace(group, units.size()).first->second
                                                 : units.size();
                (position == units.size() ? units.emplace_back(VictimUnit{{}, own}) : units[position])
                    .pods.emplace_back(cluster, resident.pod);
            }
        }
    }
    std::ranges::sort(units, {}, &VictimUnit::importance);
    std::map<const Object*, std::int64_t> charged;
    for (VictimUnit& unit : units) {
        for (const PodPtr& pod : unit.pods) {
            const auto isOverdrawn = [&](const DisruptionBudget* budget) {
                return !budget->selector.requirements.empty() && budget->selector.matches(pod->labels) &&
                       ++charged[budget] > budget->disruptionsAllowed;
            };
            unit.breaksBudget =
                std::ranges::any_of(cluster->byIndex<DisruptionBudget>(pod->ns), isOverdrawn) || unit.breaksBudget;
        }
    }
    std::ranges::stable_partition(units, &VictimUnit::breaksBudget);
    return units;
}

/// Puts pods back on a cluster, as long as the members still fit on the nodes that they were given.
class Reprieve {
public:
    using Seat = std::pair<const Pod*, Symbol>;

    Reprieve(const Scheduler& scheduler, ClusterBuilder emptied, std::vector<Seat> seats)
        : scheduler_(scheduler), builder_(std::move(emptied)), seats_(std::move(seats)) {}

    /// Most can stay, so they are tried many at a time.
    void spare(std::span<const VictimUnit> units) {
        ClusterBuilder fuller = builder_;
        for (const VictimUnit& unit : units) {
            std::ranges::for_each(unit.pods, [&](const PodPtr& pod) { fuller.put(pod); });
        }
        if (seatsHold(fuller)) {
            builder_ = std::move(fuller);
        } else if (units.size() == 1) {
            std::ranges::copy(units.front().pods, std::back_inserter(victims));
        } else {
            spare(units.first(units.size() / 2));
            spare(units.subspan(units.size() / 2));
        }
    }

    std::vector<PodPtr> victims;

private:
    bool seatsHold(ClusterBuilder builder) const {
        return std::ranges::all_of(seats_, [&](const Seat& seat) {
            const auto& [member, node] = seat;
            const TracePtr trace = scheduler_.judge(builder.build(), *member);
            builder.put(revised(*member, member->document.with({"spec", "nodeName"}, node)));
            return contains(trace->feasible, builder.current().nodes().find(node));
        });
    }

    const Scheduler& scheduler_;
    ClusterBuilder builder_;
    std::vector<Seat> seats_;
};

} // namespace

std::vector<PlacingResult::Step> preemptForGroup(const Scheduler& podByPod, const ClusterPtr& cluster,
                                                 std::span<const Pod* const> members, std::int64_t needed) {
    const std::vector<VictimUnit> units = unitsBelow(cluster, priorityOf(*cluster, *members.front()));
    if (units.empty() || !std::ranges::all_of(members, &Pod::mayPreempt)) {
        return {};
    }
    ClusterBuilder emptied(*cluster);
    for (const VictimUnit& unit : units) {
        std::ranges::for_each(unit.pods, [&](const PodPtr& pod) { emptied.remove(*pod); });
    }
    const PlacingResult trial =
        placeTogether(podByPod, emptied.build(), members, {.mayPreempt = false, .triesOnce = true});
    if (std::cmp_less(trial.fitCount, needed)) {
        return {};
    }
    std::vector<PlacingResult::Step> steps;
    std::vector<Reprieve::Seat> seats;
    for (const PlacingResult::Step* placed : trial.placements()) {
        steps.push_back({.pod = placed->pod, .outcome = Outcome::Preempts, .node = placed->node});
        seats.emplace_back(*std::ranges::find(members, placed->pod, &Pod::key), placed->node);
    }
    Reprieve reprieve(podByPod, std::move(emptied), std::move(seats));
    reprieve.spare(units);
    for (const PodPtr& victim : reprieve.victims) {
        const auto there = std::ranges::find(steps, victim->nodeName, &PlacingResult::Step::node);
        (there == steps.end() ? steps.front() : *there).victims.push_back(victim->key());
    }
    for (PlacingResult::Step& step : steps) {
        step.message = fmt::format("pod group preemption: found a placement for podgroup, preempting {} victims",
                                   reprieve.victims.size());
        step.headline = Text::tr("evicts %1 on %2", podsText(step.victims.size()), step.node);
    }
    return steps;
}

} // namespace schedscope
