#include "presentation/Overview.h"

#include "diagnosis/AutoscalerCause.h"
#include "simulation/Judge.h"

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
                              autoscalersAnswerOn(*trace)};
        return [&, group, row] {
            overview.rows.emplace_back(row).group = overview.groups.add(*row.pod, group);
            if (progress) {
                progress(static_cast<double>(overview.rows.size()) / static_cast<double>(queue.size()));
            }
        };
    });
    return overview;
}

const OverviewRow* Overview::rowOf(const SymbolPair& pod) const {
    const auto found = std::ranges::find_if(
        rows, [&](const OverviewRow& row) { return row.pod->name == pod.second && row.pod->ns == pod.first; });
    return found == rows.end() ? nullptr : &*found;
}

} // namespace schedscope
