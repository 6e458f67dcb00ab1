#pragma once

#include "checks/Impact.h"

namespace schedscope {

/// What `simulate` tells: the whole queue's run, of which some pods are listed.
struct Forecast {
    /// `edits` led to `cluster`. A pod is listed if `includes` picks it, or if the what-if strands its workload.
    static Forecast of(const Scheduler& scheduler, const ClusterPtr& cluster, std::span<const EditRecord> edits,
                       const std::function<bool(const Pod&)>& includes);

    /// These four hold only what is listed.
    std::vector<Simulation::Step> steps;
    std::map<std::string, Symbol> bound;
    std::vector<std::string> pending;
    /// The workloads that end in a job queue without pods, each with the reason.
    std::map<std::string, Text> queued;

    struct Totals {
        std::size_t bound = 0;
        std::size_t evicted = 0;
        std::size_t pending = 0;
    };
    /// Over all namespaces. Only the victims of preemption count as evicted.
    Totals totals;
    /// Of a what-if, against the cluster as it is.
    std::optional<Impact> impact;
    std::size_t pendingBefore = 0;
    std::map<Symbol, std::size_t> addedNodes;
};

/// What a what-if breaks in the end, if it has a drain, a rollout or an eviction still under way. Nothing if it has
/// none, or breaks nothing.
std::optional<Impact> harmYetToCome(const Scheduler& scheduler, const ClusterPtr& cluster,
                                    std::span<const EditRecord> edits);

} // namespace schedscope
