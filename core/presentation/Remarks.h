#pragma once

#include "checks/Impact.h"

namespace schedscope {

/// What an impact has to tell beside its stranded workloads.
struct Remark {
    enum class Weight : std::uint8_t { Failure, Caution, Success };

    Weight weight;
    Text text;
};

/// The weightiest first.
std::vector<Remark> remarksOn(const Impact& impact);

/// "16 pods of 3 workloads stranded, 1 pod lost". Empty for one that is harmless.
Text describeHarm(const Impact& impact);

/// The headline of its cause, and where its rollout sticks.
Text describeCause(const WorkloadChange& change);

} // namespace schedscope
