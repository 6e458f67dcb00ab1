#pragma once

#include "simulation/Placing.h"

namespace schedscope {

/// The queue, run in order on a copy of the cluster: there is no minimum, and pods may preempt.
struct Simulation : PlacingResult {
    static Simulation run(const Scheduler& scheduler, const ClusterPtr& start, std::span<const Pod* const> queue) {
        return {placeTogether(scheduler, start, queue)};
    }
};

} // namespace schedscope
