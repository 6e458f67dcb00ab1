#include "analysis/Overview.h"

#include "analysis/Judge.h"

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>
#include <tbb/parallel_for.h>

#include <algorithm>
#include <mutex>

namespace schedscope {

Overview Overview::of(const Scheduler& scheduler, const ClusterPtr& cluster,
                      const std::function<void(double)>& progress) {
    const std::vector<const Pod*> queue = scheduler.queue(*cluster);
    Overview overview{cluster, std::vector<OverviewRow>(queue.size())};
    std::vector<PodGroupRow> groups(queue.size());
    std::mutex mutex;
    std::size_t done = 0;
    tbb::parallel_for(std::size_t{0}, queue.size(), [&](std::size_t position) {
        const TracePtr trace = judge(scheduler, cluster, *queue[position]);
        const PodGroupRow& group = groups[position] = PodGroupRow::of(*trace);
        overview.rows[position] = {&trace->pod,
                                   trace->outcome,
                                   Comparison::Fate::of(*trace).node,
                                   group.headline,
                                   group.isUncertain,
                                   0,
                                   std::make_shared<const Verdicts>(*trace)};
        if (progress) {
            const std::lock_guard lock(mutex);
            progress(static_cast<double>(++done) / static_cast<double>(queue.size()));
        }
    });
    for (std::size_t position = 0; position < queue.size(); ++position) {
        overview.rows[position].group = overview.groups.add(*queue[position], std::move(groups[position]));
    }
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
