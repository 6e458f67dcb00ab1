#pragma once

#include "batch/volcano/Ledger.h"

/// Why a group waits, in our words and in Volcano's, and what might end that.
namespace schedscope::batch::volcano {

void explainMissingQueue(const Cluster& cluster, Group& group);
void explainClosedQueue(const Cluster& cluster, Group& group, const Queue& queue);
void explainStrayGroup(Group& group, const Group& stray);
/// `lacking` is what `asked` is beyond the ceiling of `queue`.
void explainCeiling(const Cluster& cluster, const Ledger& ledger, Group& group, const Queue& queue,
                    const Amounts& asked, const Amounts& lacking);
void explainShare(const Cluster& cluster, const Ledger& ledger, Group& group, const Amounts& asked,
                  const Amounts& lacking);
void explainOvercommit(const Ledger& ledger, Group& group, const Amounts& lacking);

/// "overused cpu, overused memory"
std::string listOf(std::string_view word, const Amounts& resources);
/// "0/3 nodes are unavailable: 3 Insufficient cpu."
std::string messageOfMisfit(const Trace& trace);
/// The group's Unschedulable condition, when `fitting` of its pods found a node in vain.
std::string messageOfGang(const Group& group, std::int64_t fitting, std::string_view origin);

} // namespace schedscope::batch::volcano
