#pragma once

#include "batch/kueue/Assignment.h"

/// Why a workload waits, in our words and in Kueue's, and what might end that.
namespace schedscope::batch::kueue {

/// Finds its ClusterQueue, and holds its ticket if it never gets a turn there.
void checkAccess(const Cluster& cluster, Forest& forest, Claimant& claimant);
/// Holds its ticket if its turn ends before any flavour is tried.
void checkRequests(const Cluster& cluster, Claimant& claimant);
/// Holds the ticket of one that has quota until these checks are ready.
void awaitChecks(Claimant& claimant);
void explainRefusal(const Cluster& cluster, Claimant& claimant, const Assignment& assignment);
void explainWaitBehind(const Cluster& cluster, Claimant& claimant, const Claimant& head);

} // namespace schedscope::batch::kueue
