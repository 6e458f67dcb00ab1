#include "simulation/Capacity.h"

#include "admission/Admission.h"
#include "admission/Owners.h"
#include "admission/Replicas.h"
#include "batch/Queues.h"
#include "model/Fields.h"
#include "simulation/Judge.h"
#include "simulation/Placing.h"

namespace schedscope {

Capacity Capacity::of(const Scheduler& scheduler, const Cluster& cluster, const Pod& pod, std::size_t most) {
    if (isDaemon(pod)) {
        throw Error(Text::tr("%1 belongs to a DaemonSet, which has one pod for each node", pod.key()));
    }
    const auto room =
        batch::hasQueues(cluster) ? batch::QueueRoom::of(std::make_shared<const Cluster>(cluster), pod) : std::nullopt;
    const std::size_t asked = std::exchange(most, room ? std::min(most, room->copies) : most);
    const auto own = batch::schedulerOf(cluster, pod);
    ClusterBuilder builder(cluster);
    std::vector<Text> warnings;
    Admission admission(builder, pod.ns, warnings);
    const auto owner = Owner::of(pod, cluster);
    for (const Pod* each : owner ? owner->pods(cluster) : std::vector{&pod}) {
        if (each->isWaiting()) {
            admission.remove(*each);
        }
    }
    std::size_t created = 0;
    std::int64_t serial = 0;
    const auto createCopy = [&]() -> std::optional<SymbolPair> {
        if (created++ == most) {
            return std::nullopt;
        }
        Symbol name = replicaName(pod, serial);
        while (builder.current().find<Pod>(pod.ns, name) != nullptr) {
            name = replicaName(pod, ++serial);
        }
        for (const Creation& creation : replicaOf(pod, cluster, serial++)) {
            admission.create(creation, {"a copy", {}});
        }
        return SymbolPair{pod.ns, name};
    };
    Capacity capacity;
    const auto keepFirstRefusal = [&](const TracePtr& trace, const PlacingResult::Step& step) {
        if (step.outcome != Outcome::Schedulable && !capacity.next) {
            capacity.next = trace;
        }
    };
    const PlacingResult result =
        placeTogether(own                          ? *own
                      : scheduler.holdsGangOf(pod) ? scheduler.withoutGangs()
                                                   : scheduler,
                      builder, createCopy, {.mayPreempt = false, .afterCycle = keepFirstRefusal});

    capacity.copies = result.fitCount;
    if (room && !capacity.next && most < asked) {
        capacity.queueLimit = Text::tr("Queue %1 has no %2 for more.", room->queue, room->resource);
    }
    // A doubt may name the copy's own claims, and so differ for each. The first copy's stand for all.
    if (!result.steps.empty()) {
        addDoubts(capacity.doubts, result.steps.front().doubts);
    }
    std::map<Symbol, std::size_t> counts;
    for (const PlacingResult::Step* step : result.placements()) {
        ++counts[step->node];
    }
    capacity.nodes.assign(counts.begin(), counts.end());
    std::ranges::stable_sort(capacity.nodes, std::greater(), [](const auto& each) { return each.second; });
    return capacity;
}

Text describeCount(const Capacity& capacity) {
    if (capacity.copies == 0) {
        return Text::tr("No more copies fit.");
    }
    const Text count =
        capacity.copies == 1 ? Text::tr("1 more copy fits") : Text::tr("%1 more copies fit", capacity.copies);
    return capacity.next || !capacity.queueLimit.empty()
               ? Text::tr("%1, on %2.", count, nodesText(capacity.nodes.size()))
               : Text::tr("At least %1, on %2.", count, nodesText(capacity.nodes.size()));
}

} // namespace schedscope
