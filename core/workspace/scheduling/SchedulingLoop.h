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

    /// Schedules until the channel's stop.
    void run();
    /// Any thread may call this.
    void decide(const ProposalReply& decision);

private:
    /// What a cycle that waits for a decision holds.
    struct Pause {
        Proposal proposal;
        std::unique_ptr<BindingCycle> atPermit;
    };

    /// A binding cycle whose pod and reservations are assumed in `cluster_`.
    struct AssumedCycle {
        std::shared_ptr<BindingCycle> cycle;
        /// The volumes and claims, as they were judged.
        std::vector<const Object*> reserved;
    };

    void take(const std::vector<Update>& updates);
    void track(const Update& update);
    /// Null if the pod is no longer there to be scheduled.
    std::shared_ptr<Trace> judgeNow(const Pod& pod) const;
    void attempt(const std::shared_ptr<Trace>& trace);
    void propose(const std::shared_ptr<Trace>& trace);
    void resume(const ProposalReply& decision);
    void withdraw();

    /// Runs Reserve and Permit, and binds the pod unless a plugin rejects or holds it.
    void reserve(const std::shared_ptr<Trace>& trace, NodeIndex node);
    /// Binds or refuses each pod whose wait at Permit is over.
    void endWaits();
    void bind(const AssumedCycle& assumed);
    /// Reports a pod that failed at Reserve or Permit, and queues it again.
    void reportRejection(const TracePtr& trace, const Status& status);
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
    /// A proposal's cycle is dropped and run again once approved, so it must not allow or reject the real waiting pods.
    WaitingPods proposalsWaitingPods_;
    std::optional<Pause> pause_;
    int proposals_ = 0;
    bool isStale_ = false;
    Inbox inbox_;
    /// An empty message wakes the loop, which then calls `endWaits`.
    WaitingPods waitingPods_{[this] { inbox_.post([] {}); }};
    std::vector<AssumedCycle> atPermit_;
    /// The pools post to the inbox, so they end before it. A volume may take minutes, and must not hold up the rest.
    TaskPool quickWrites_{16};
    TaskPool slowWrites_{256};
    Watcher watcher_;
};

} // namespace schedscope
