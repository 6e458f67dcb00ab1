#include "analysis/Overview.h"

#include "analysis/Judge.h"
#include "analysis/Summary.h"

#include <algorithm>

namespace schedscope {

Overview Overview::of(const Scheduler& scheduler, const ClusterPtr& cluster,
                      const std::function<void(double)>& progress) {
    Overview overview{cluster, {}};
    const std::vector<const Pod*> queue = scheduler.queue(*cluster);
    overview.rows.reserve(queue.size());
    judgeEach(scheduler, cluster, queue, [&](const TracePtr& trace) {
        overview.rows.push_back({&trace->pod, trace->outcome, headlineOf(*trace), !trace->doubts.empty(),
                                 overview.groups.add(*trace), std::make_shared<const Verdicts>(*trace)});
        if (progress) {
            progress(static_cast<double>(overview.rows.size()) / static_cast<double>(queue.size()));
        }
    });
    return overview;
}

const OverviewRow* Overview::rowOf(const SymbolPair& pod) const {
    const auto found = std::ranges::find_if(
        rows, [&](const OverviewRow& row) { return row.pod->name == pod.second && row.pod->ns == pod.first; });
    return found == rows.end() ? nullptr : &*found;
}

} // namespace schedscope
