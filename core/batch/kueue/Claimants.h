#pragma once

#include "batch/kueue/Quotas.h"

#include <deque>

namespace schedscope::batch::kueue {

struct PodSet {
    Symbol name;
    std::int64_t count = 0;
    /// With the defaults that it would get.
    std::shared_ptr<const Pod> pod;
    /// Of all its pods.
    Amounts requests;
};

/// A Workload, or a job that Kueue is about to make one for.
struct Claimant {
    /// Gives the pod sets, and sets `invalid`. Throws Error.
    void readPodSets(const Cluster& cluster);

    Ticket ticket;
    /// Either may be null.
    const Object* workload = nullptr;
    const Object* job = nullptr;
    Symbol localQueue = {};
    Branch* queue = nullptr;
    std::int64_t priority = 0;
    /// When it joined its queue, or reserved its quota.
    Time since = {};
    std::vector<PodSet> podSets = {};
    /// Kueue's words for requests that no pod may have.
    std::string invalid = {};
    Usage usage = {};
    /// By pod set and first resource of a group, the flavour at which its next turn begins.
    std::map<SymbolPair, std::size_t> nextFlavors = {};
    bool hasQuota = false;
    bool isEvicted = false;
};

/// Charges the queues with what is reserved.
std::deque<Claimant> readClaimants(const Cluster& cluster, Forest& forest);

/// What Kueue writes as it admits: the Workload, and the Job or the pods with their flavours' labels.
std::vector<ObjectPtr> writesOf(const Cluster& cluster, const Claimant& admitted);

} // namespace schedscope::batch::kueue
