#pragma once

#include "batch/Round.h"
#include "fixes/Fixes.h"

namespace schedscope::fixes {

/// Proves changes for a group in a job queue, by playing its system's round on a copy.
class QueueTrials {
public:
    QueueTrials(const Scheduler& scheduler, const ClusterPtr& cluster, const batch::Ticket& ticket,
                const FixRequest& request)
        : scheduler_(scheduler), cluster_(cluster), ticket_(ticket), request_(request) {}

    /// Tries what its system proposes. A fix takes the place of advice that it makes needless.
    void addTo(Advice& advice) const;
    /// Drops the fixes for its nodes after which it would still wait.
    void keepProved(std::vector<Fix>& fixes) const;

private:
    std::vector<batch::Proposal> proposals() const;
    /// False if it still waits. Otherwise the fix gets its proof and its side effects.
    bool prove(Fix& fix) const;
    void warnOfNodes(Fix& fix, const ClusterPtr& edited, const batch::Ticket& admitted) const;

    const Scheduler& scheduler_;
    const ClusterPtr& cluster_;
    const batch::Ticket& ticket_;
    const FixRequest& request_;
};

} // namespace schedscope::fixes
