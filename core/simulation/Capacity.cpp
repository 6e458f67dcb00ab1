#include "simulation/Capacity.h"

#include "admission/Admission.h"
#include "admission/Owners.h"
#include "admission/Replicas.h"
#include "model/Fields.h"
#include "simulation/Judge.h"
#include "whatif/CopyWriter.h"

namespace schedscope {

Capacity Capacity::of(const Scheduler& scheduler, const Cluster& cluster, const Pod& pod, std::size_t most) {
    if (isDaemon(pod)) {
        throw Error(Text::tr("%1 belongs to a DaemonSet, which has one pod for each node", pod.key()));
    }
    ClusterBuilder builder(cluster);
    std::vector<Text> warnings;
    Admission admission(builder, pod.ns, warnings);
    const auto owner = Owner::of(pod, cluster);
    for (const Pod* each : owner ? owner->pods(cluster) : std::vector{&pod}) {
        if (each->isWaiting()) {
            admission.remove(*each);
        }
    }
    Capacity capacity;
    std::map<Symbol, std::size_t> counts;
    for (std::int64_t serial = 0; capacity.copies < most && !capacity.next; ++serial) {
        const Symbol name = replicaName(pod, serial);
        if (builder.current().find<Pod>(pod.ns, name) != nullptr) {
            continue;
        }
        std::ranges::for_each(replicaOf(pod, cluster, serial), [&](const Creation& each) {
            admission.create(each, {"a copy", {}});
        });
        const ClusterPtr current = builder.build();
        const std::shared_ptr<Trace> trace = judge(scheduler, current, *current->find<Pod>(pod.ns, name));
        // A doubt may name the copy's own claims, and so differ for each.
        addDoubts(capacity.doubts, capacity.copies == 0 ? trace->doubts : std::vector<Doubt>());
        if (trace->outcome == Outcome::Schedulable && !CopyWriter(builder).complete(trace).isFailure()) {
            ++counts[trace->nameOf(trace->bestNodes.front())];
            ++capacity.copies;
        } else {
            capacity.next = trace;
        }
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
    return capacity.next ? Text::tr("%1, on %2.", count, nodesText(capacity.nodes.size()))
                         : Text::tr("At least %1, on %2.", count, nodesText(capacity.nodes.size()));
}

} // namespace schedscope
