#include "simulation/Capacity.h"

#include "admission/Admission.h"
#include "admission/Owners.h"
#include "admission/Replicas.h"
#include "batch/QueueRoom.h"
#include "batch/Queues.h"
#include "model/Fields.h"
#include "simulation/Judge.h"
#include "simulation/Placing.h"

namespace schedscope {

namespace {

/// Makes copies of a pod in a cluster, from which the pod's waiting siblings are taken first.
class Copier {
public:
    Copier(const Cluster& cluster, const Pod& pod)
        : builder(cluster), cluster_(cluster), admission_(builder, pod.ns, warnings_) {
        const auto owner = Owner::of(pod, cluster);
        for (const Pod* each : owner ? owner->pods(cluster) : std::vector{&pod}) {
            if (each->isWaiting()) {
                admission_.remove(*each);
            }
        }
    }

    SymbolPair copy(const Pod& pod) {
        Symbol name = replicaName(pod, serial_);
        while (builder.current().find<Pod>(pod.ns, name) != nullptr) {
            name = replicaName(pod, ++serial_);
        }
        for (const Creation& creation : replicaOf(pod, cluster_, serial_++)) {
            admission_.create(creation, {"a copy", {}});
        }
        return {pod.ns, name};
    }

    ClusterBuilder builder;

private:
    const Cluster& cluster_;
    std::vector<Text> warnings_;
    Admission admission_;
    std::int64_t serial_ = 0;
};

void spread(Capacity& capacity, std::span<const Symbol> nodes) {
    std::map<Symbol, std::size_t> counts;
    std::ranges::for_each(nodes, [&](const Symbol& node) { ++counts[node]; });
    capacity.copies = nodes.size();
    capacity.nodes.assign(counts.begin(), counts.end());
    std::ranges::stable_sort(capacity.nodes, std::greater(), [](const auto& each) { return each.second; });
}

Capacity onNodes(const Scheduler& scheduler, Copier& copier, const Pod& pod, std::size_t most) {
    std::size_t created = 0;
    const auto createCopy = [&] { return created++ == most ? std::nullopt : std::optional(copier.copy(pod)); };
    Capacity capacity;
    const auto keepFirstRefusal = [&](const TracePtr& trace, const PlacingResult::Step& step) {
        if (step.outcome != Outcome::Schedulable && !capacity.next) {
            capacity.next = trace;
        }
    };
    const PlacingResult result =
        placeTogether(scheduler.holdsGangOf(pod) ? scheduler.withoutGangs() : scheduler, copier.builder, createCopy,
                      {.mayPreempt = false, .afterCycle = keepFirstRefusal});
    // A doubt may name the copy's own claims, and so differ for each. The first copy's stand for all.
    if (!result.steps.empty()) {
        addDoubts(capacity.doubts, result.steps.front().doubts);
    }
    std::vector<Symbol> nodes;
    std::ranges::transform(result.placements(), std::back_inserter(nodes), &PlacingResult::Step::node);
    spread(capacity, nodes);
    return capacity;
}

/// Volcano and YuniKorn are offered as many copies as the nodes could take.
void limitByOwnScheduler(Capacity& capacity, const Cluster& cluster, const Pod& pod) {
    Copier copier(cluster, pod);
    std::vector<SymbolPair> copies(capacity.copies);
    std::ranges::generate(copies, [&] { return copier.copy(pod); });
    if (const auto room = batch::QueueRoom::forWaiting(copier.builder.build(), copies); !room.limit.empty()) {
        spread(capacity, room.nodes);
        capacity.next = nullptr;
        capacity.queueLimit = room.limit;
    }
}

} // namespace

Capacity Capacity::of(const Scheduler& scheduler, const Cluster& cluster, const Pod& pod, std::size_t most) {
    if (isDaemon(pod)) {
        throw Error(Text::tr("%1 belongs to a DaemonSet, which has one pod for each node", pod.key()));
    }
    Copier copier(cluster, pod);
    const auto room = batch::QueueRoom::inKueue(copier.builder.current(), pod, most);
    const auto own = batch::schedulerOf(cluster, pod);
    Capacity capacity = onNodes(own ? *own : scheduler, copier, room && room->admitted ? *room->admitted : pod,
                                room ? room->copies : most);
    if (room && !capacity.next && !room->limit.empty()) {
        capacity.queueLimit = Text::tr("As a job of %1: %2", podsText(room->copies + 1), room->limit);
    }
    if (own) {
        limitByOwnScheduler(capacity, cluster, pod);
    }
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
