#pragma once

#include "diagnosis/WorkloadStory.h"

namespace schedscope {

/// All workloads of a cluster, once the whole queue has been played.
class Survey {
public:
    Survey(std::shared_ptr<const Scheduler> scheduler, const ClusterPtr& cluster);

    const QueueRun& run() const { return run_; }
    /// Those that are short of pods, the worst first.
    std::span<const WorkloadStory> stories() const { return stories_; }
    /// Null unless it is short of pods.
    const WorkloadStory* storyOf(const Owner& owner) const;
    /// All others, by namespace and name.
    std::span<const Owner> healthy() const { return healthy_; }
    /// Also for a bare pod that runs.
    bool has(const Owner& owner) const;

    /// Its name, with as much of its namespace and type as tells it from the others.
    std::string labelOf(const Owner& owner) const;

    /// "6 workloads are short of 38 pods"
    Text headline() const;
    /// "80 nodes, of which 3 take no pods. 1462 pods have a node, and 7 more are on their way."
    Text summary() const;

private:
    std::shared_ptr<const Scheduler> scheduler_;
    QueueRun run_;
    std::vector<WorkloadStory> stories_;
    std::vector<Owner> healthy_;
    /// The namespace of each workload of this name.
    std::multimap<Symbol, Symbol> namespaces_;
};

/// How many pods it lacks once the queue has been played, or else how many are on their way.
std::int64_t shortfallOf(const WorkloadStory& story);

/// The cycle that shows what the story tells. Null if the workload has no pod.
TracePtr exemplarOf(const WorkloadStory& story, const QueueRun& run);

} // namespace schedscope
