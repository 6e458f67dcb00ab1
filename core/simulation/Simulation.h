#pragma once

#include "framework/Scheduler.h"

namespace schedscope {

/// The queue, run in order on a copy of the cluster, so that each placement affects the next.
struct Simulation {
    struct Step {
        std::string pod;
        Outcome outcome = Outcome::Unschedulable;
        /// Where it was bound, or nominated.
        Symbol node;
        std::vector<std::string> victims;
        /// The volumes and claims that binding changed, as "Kind namespace/name".
        std::vector<std::string> changed;
        std::string message;
        Text headline;
        std::vector<Doubt> doubts;
    };

    /// A pod that preempts has two. One that is tried again has another only if its outcome changes.
    std::vector<Step> steps;
    ClusterPtr end;

    /// Victims leave at once and are not replaced. Pods that do not fit are tried again while others land.
    static Simulation run(const Scheduler& scheduler, const ClusterPtr& start, std::span<const Pod* const> queue,
                          const std::function<void(const std::shared_ptr<Trace>&)>& afterCycle = {});

    std::size_t countOf(Outcome outcome) const;
    /// The last step of each pod that ends without a node.
    std::vector<const Step*> leftPending() const;
};

} // namespace schedscope
