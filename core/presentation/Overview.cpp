#include "presentation/Overview.h"

#include "simulation/Judge.h"

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>

#include <algorithm>

namespace schedscope {

Overview Overview::of(const Scheduler& scheduler, const ClusterPtr& cluster,
                      const std::function<void(double)>& progress) {
    const std::vector<const Pod*> queue = scheduler.queue(*cluster);
    Overview overview{cluster, {}};
    overview.rows.reserve(queue.size());
    judgeEach(scheduler, cluster, queue, [&](const TracePtr& trace) {
        const ReplicaGroup group = ReplicaGroup::of(*trace);
        const OverviewRow row{&trace->pod,
                              trace->outcome,
                              Comparison::Result::of(*trace).node,
                              group.headline,
                              group.isUncertain,
                              0,
                              std::make_shared<const Verdicts>(*trace),
                              trace->gate.plugin};
        return [&, group, row] {
            overview.rows.emplace_back(row).group = overview.groups.add(*row.pod, group);
            if (progress) {
                progress(static_cast<double>(overview.rows.size()) / static_cast<double>(queue.size()));
            }
        };
    });
    return overview;
}

Comparison Overview::since(const Overview& earlier, const Comparison::Side& before,
                           const Comparison::Side& after) const {
    absl::flat_hash_map<const Pod*, const OverviewRow*> earlierRows;
    for (const OverviewRow& row : earlier.rows) {
        earlierRows[row.pod] = &row;
    }
    absl::flat_hash_set<const Pod*> unchanged;
    for (const OverviewRow& row : rows) {
        if (const OverviewRow* then = earlierRows[row.pod];
            then != nullptr && then->outcome == row.outcome && then->node == row.node) {
            unchanged.insert(row.pod);
        }
    }
    Comparison comparison =
        Comparison::ofQueues(before, after, [&](const Pod& pod) { return !unchanged.contains(&pod); });
    comparison.unchanged += unchanged.size();
    return comparison;
}

const OverviewRow* Overview::rowOf(const SymbolPair& pod) const {
    const auto found = std::ranges::find_if(
        rows, [&](const OverviewRow& row) { return row.pod->name == pod.second && row.pod->ns == pod.first; });
    return found == rows.end() ? nullptr : &*found;
}

} // namespace schedscope
