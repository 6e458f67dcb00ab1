#pragma once

#include "analysis/PodGroups.h"
#include "framework/Scheduler.h"

namespace schedscope {

/// How a node stands to a pod, from best to worst.
enum class Standing : std::uint8_t { Best, Fits, FitsByPreemption, Unschedulable, Unresolvable, NotJudged };

/// One for each node of the trace's cluster.
PerNode<Standing> standingsOf(const Trace& trace);

/// What a list of pods and a pod x node matrix show of one cycle, at four bytes for each node.
struct OverviewRow {
    struct Cell {
        static constexpr unsigned filterBits = 29;
        /// A bit for each entry of `filters`.
        std::uint32_t refusedBy : filterBits = 0;
        std::uint32_t standing : 3 = 0;
    };

    explicit OverviewRow(const Trace& trace);

    Standing standingOf(NodeIndex node) const { return static_cast<Standing>(cells[node].standing); }
    std::vector<std::string> pluginsRefusing(NodeIndex node) const;

    const Pod* pod;
    Outcome outcome;
    Text headline;
    bool isUncertain;
    std::vector<std::string> filters;
    PerNode<Cell> cells;
};

/// Every pod without a node, each judged alone.
struct Overview {
    /// `progress` is told the fraction that is done, and may throw Cancelled.
    static Overview of(const Scheduler& scheduler, const ClusterPtr& cluster,
                       const std::function<void(double)>& progress = {});

    ClusterPtr cluster;
    /// In queue order.
    std::vector<OverviewRow> rows;
    PodGroups groups;
};

} // namespace schedscope
