#pragma once

#include "diagnosis/Cause.h"
#include "diagnosis/QueueRun.h"

namespace schedscope {

/// Why a group waits for Kueue, Volcano or YuniKorn.
Cause causeOf(const Cluster& cluster, const batch::Ticket& ticket);
/// Nothing for a pod that none of them holds.
std::optional<Cause> causeInQueue(const ClusterPtr& cluster, const Pod& pod);

/// Its own, or that of its pods. One that is held goes first. Null if it has none.
const batch::Ticket* ticketOf(const QueueRun& run, const Workload& workload);

/// Kueue admits it, and leaves the rest to the scheduler. False for null.
bool goesOnToNodes(const batch::Ticket* ticket);

} // namespace schedscope
