#pragma once

#include "kube/Lease.h"
#include "workspace/scheduling/Supervision.h"
#include "workspace/scheduling/WriteConnection.h"

namespace schedscope {

class SchedulingLoop;

/// A real scheduler: it stands for election, and schedules for as long as it leads.
class SchedulerService {
public:
    /// Throws Error for settings that it must not bind under.
    SchedulerService(Settings settings, SchedulingOptions options);

    /// Until `stop`, and then releases the Lease. Throws Error if it cannot start; later trouble is logged and
    /// outlasted.
    void run(const std::stop_token& stop);

    /// These two are for any thread.
    void decide(const ProposalReply& decision);
    void setPausesAtPermit(bool pauses) { pausesAtPermit_ = pauses; }

private:
    void waitForLease(const std::stop_token& stop);
    void keepLease(std::stop_source& term);
    void lead(const std::stop_token& stop);
    void schedule(const std::stop_token& term);

    SchedulingOptions options_;
    WriteConnection connection_;
    std::set<Symbol> names_;
    std::optional<Lease> lease_;
    std::atomic<bool> pausesAtPermit_ = true;
    /// Until this is set, an error ends the run. Later errors are only logged.
    bool hasStarted_ = false;
    std::mutex mutex_;
    SchedulingLoop* loop_ = nullptr;
};

} // namespace schedscope
