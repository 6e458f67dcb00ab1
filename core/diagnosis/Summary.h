#pragma once

#include "diagnosis/Account.h"
#include "diagnosis/Cause.h"
#include "diagnosis/Diagnosis.h"
#include "simulation/Capacity.h"

namespace schedscope {

/// The cause, with the reasons to doubt it.
Account accountOf(const Cause& cause, std::vector<Text> caveats);
Account accountOf(const Decision& decision, Cause cause);
Account accountOf(const Decision& decision, const std::optional<Diagnosis>& diagnosis);

/// The chosen victims, why their node won, and the budgets that break.
Text whomItEvicts(const Decision& decision, const Preemption& plan);

/// "Kubernetes 1.34.3 (from the kubelets), 4 nodes, 13 pods"
Text describeCluster(const Cluster& cluster, const Text& releaseSource);

/// Why no further copy fits.
Text describeLimit(const Capacity& capacity);

} // namespace schedscope
