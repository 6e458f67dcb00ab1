#pragma once

#include "framework/BindingCycle.h"
#include "kube/ServerWriter.h"
#include "kube/TaskPool.h"
#include "workspace/Workspace.h"
#include "workspace/scheduling/AssumedCluster.h"
#include "workspace/scheduling/PodQueue.h"
#include "workspace/scheduling/Supervision.h"

namespace schedscope {

/// A mailbox for the thread that schedules.
class Inbox {
public:
    void post(std::function<void()> message);
    /// Runs what was posted. If there is nothing, it first waits until there is, or until the deadline or the stop.
    void deliver(Clock::time_point deadline, const std::stop_token& stop);

private:
    std::mutex mutex_;
    std::condition_variable_any posted_;
    std::vector<std::function<void()>> messages_;
};

/// One term as the leader: cycles run one after another on the caller's thread, and writes in the background.
class SchedulingLoop {
public:
    /// `pausesAtPermit` may change while it runs.
    SchedulingLoop(Listing listing, const Workspace& workspace, std::set<Symbol> names, WriteChannel& channel,
                   const SchedulingOptions& options, const std::atomic<bool>& pausesAtPermit);

    /// Until the channel's stop.
    void run();
    /// From any thread.
    void decide(const Decision& decision);

private:
    /// What a cycle that waits for a decision holds.
    struct Pause {
        Proposal proposal;
        std::unique_ptr<BindingCycle> atPermit;
    };

    void take(const std::vector<Update>& updates);
    void track(const Update& update);
    /// Null if the pod is no longer there to be scheduled.
    std::shared_ptr<Trace> judgeNow(const Pod& pod) const;
    void attempt(const std::shared_ptr<Trace>& trace);
    void propose(const std::shared_ptr<Trace>& trace);
    void resume(const Decision& decision);
    void withdraw();

    void bind(const std::shared_ptr<Trace>& trace, NodeIndex node);
    void refuse(const TracePtr& trace, bool preempts);
    void reportError(const TracePtr& trace, const std::string& message);
    /// Runs `work` in the background while the pod is busy, then `then` on this thread with its error, if any.
    void write(TaskPool& pool, const TracePtr& trace, std::function<void(ServerWriter&)> work,
               std::function<void(const ServerWriter&, const std::optional<Text>&)> then);

    const Scheduler& scheduler_;
    std::set<Symbol> names_;
    WriteChannel& channel_;
    const SchedulingOptions& options_;
    const std::atomic<bool>& pausesAtPermit_;
    PodQueue queue_;
    AssumedCluster cluster_;
    std::optional<Pause> pause_;
    int proposals_ = 0;
    bool isStale_ = false;
    Inbox inbox_;
    /// These post to the inbox, so they end before it. A volume may take minutes, and must not hold up the rest.
    TaskPool quickWrites_{16};
    TaskPool slowWrites_{256};
    Watcher watcher_;
};

} // namespace schedscope
