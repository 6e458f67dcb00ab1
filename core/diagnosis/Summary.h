#pragma once

#include "diagnosis/Account.h"
#include "diagnosis/Diagnosis.h"
#include "simulation/Capacity.h"

namespace schedscope {

/// Our own account of a cycle. Doubts lead.
Account accountOf(const Decision& decision, const std::optional<Diagnosis>& diagnosis);

/// Whom it would evict, or why that cannot help. Empty where it goes without saying.
Text aboutPreemption(const Diagnosis& diagnosis);

/// The chosen victims, why their node won, and the budgets that break.
Text whomItEvicts(const Decision& decision, const Preemption& plan);

/// "Kubernetes 1.34.3 (from the kubelets), 4 nodes, 13 pods"
Text describeCluster(const Cluster& cluster, const Text& releaseSource);

/// Why no further copy fits.
Text describeLimit(const Capacity& capacity);

} // namespace schedscope
