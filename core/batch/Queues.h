#pragma once

#include "admission/Owners.h"
#include "batch/Round.h"
#include "framework/Scheduler.h"

namespace schedscope::batch {

/// Whether the pod may have a ticket. It costs next to nothing.
bool mayHold(const Cluster& cluster, const Pod& pod);

/// Without queues it costs a look at the waiting pods. Recent rounds are remembered.
/// A system whose configuration is broken has no part in it.
RoundPtr roundOf(const ClusterPtr& cluster);
/// One system's round. With `about`, groups that cannot affect that one may be left out.
Round playRound(const ClusterPtr& cluster, System system, const Object* about = nullptr);

/// The cluster once the systems have done what the round says. Null if they do nothing.
ClusterPtr afterRound(const ClusterPtr& cluster);
ClusterPtr afterTickets(const ClusterPtr& cluster, std::span<const Ticket> tickets);

/// The workloads that wait in a queue and have no pods, with how many they would have.
std::map<Owner, std::int64_t> heldWithoutPods(const ClusterPtr& cluster);

/// What is wrong with the queues' configuration, each with its place.
std::vector<Text> faultsOf(const Cluster& cluster);

/// The filters of the scheduler that the pod names, if that is Volcano or YuniKorn.
std::optional<Scheduler> schedulerOf(const Cluster& cluster, const Pod& pod);
/// Its cycle there, with that scheduler's scores. Null for another pod.
std::shared_ptr<Trace> judgeByOwnScheduler(const ClusterPtr& cluster, const Pod& pod);

/// Volcano's or YuniKorn's configuration, bare or in its ConfigMap, as that ConfigMap. Null for anything else.
ObjectPtr configurationIn(const Document& document);

} // namespace schedscope::batch
