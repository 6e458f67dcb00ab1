#include "analysis/Overview.h"

#include "analysis/Judge.h"
#include "analysis/Summary.h"

namespace schedscope {

PerNode<Standing> standingsOf(const Trace& trace) {
    const NodeTable& nodes = trace.cluster->nodes();
    PerNode<Standing> standings(nodes.size(), Standing::NotJudged);
    for (const FilterRun& run : trace.filters) {
        for (const NodeIndex node : nodes.all()) {
            const Code code = run.verdicts[node].code();
            if (code == Code::UnschedulableAndUnresolvable) {
                standings[node] = Standing::Unresolvable;
            } else if (code == Code::Unschedulable && standings[node] == Standing::NotJudged) {
                standings[node] = Standing::Unschedulable;
            }
        }
    }
    if (trace.preemption) {
        for (const Preemption::Candidate& candidate : trace.preemption->candidates) {
            standings[candidate.node] = Standing::FitsByPreemption;
        }
    }
    for (const NodeIndex node : trace.feasible) {
        standings[node] = Standing::Fits;
    }
    for (const NodeIndex node : trace.bestNodes) {
        standings[node] = Standing::Best;
    }
    return standings;
}

OverviewRow::OverviewRow(const Trace& trace)
    : pod(&trace.pod), outcome(trace.outcome), headline(headlineOf(trace)), isUncertain(!trace.doubts.empty()),
      cells(trace.cluster->nodes().size()) {
    const NodeRange nodes = trace.cluster->nodes().all();
    const PerNode<Standing> standings = standingsOf(trace);
    for (const NodeIndex node : nodes) {
        cells[node].standing = static_cast<std::uint32_t>(standings[node]);
    }
    for (const FilterRun& run : trace.filters) {
        if (filters.size() == Cell::filterBits || std::ranges::all_of(run.verdicts, &Verdict::passed)) {
            continue;
        }
        for (const NodeIndex node : nodes) {
            cells[node].refusedBy |= run.verdicts[node].passed() ? 0 : 1U << filters.size();
        }
        filters.push_back(run.name);
    }
}

std::vector<std::string> OverviewRow::pluginsRefusing(NodeIndex node) const {
    std::vector<std::string> plugins;
    for (std::size_t filter = 0; filter < filters.size(); ++filter) {
        if ((cells[node].refusedBy >> filter & 1U) != 0) {
            plugins.push_back(filters[filter]);
        }
    }
    return plugins;
}

Overview Overview::of(const Scheduler& scheduler, const ClusterPtr& cluster,
                      const std::function<void(double)>& progress) {
    Overview overview{cluster, {}};
    const std::vector<const Pod*> queue = scheduler.queue(*cluster);
    overview.rows.reserve(queue.size());
    judgeEach(scheduler, cluster, queue, [&](const TracePtr& trace) {
        overview.rows.emplace_back(*trace);
        overview.groups.add(*trace);
        if (progress) {
            progress(static_cast<double>(overview.rows.size()) / static_cast<double>(queue.size()));
        }
    });
    return overview;
}

} // namespace schedscope
