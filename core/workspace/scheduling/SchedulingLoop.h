#pragma once

#include "workspace/Workspace.h"
#include "workspace/scheduling/AssumedBindings.h"
#include "workspace/scheduling/Supervision.h"

namespace schedscope {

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

    void take(const std::vector<Update>& updates);
    void track(const Update& update);
    /// Null if the pod is no longer there to be scheduled.
    std::shared_ptr<Trace> judgeNow(const Pod& pod);
    void attempt(const std::shared_ptr<Trace>& trace);
    /// False if the pod has its turn together with a group that does not fit, all of which is then refused.
    bool admitGroupOf(const Trace& trace);
    /// The first member of a gang that waits at Permit has the others tried next.
    void startBinding(const std::shared_ptr<Trace>& trace, NodeIndex node);
    void propose(const std::shared_ptr<Trace>& trace);
    void resume(const ProposalReply& decision);
    void withdraw();

    void refuse(const TracePtr& trace);
    /// Nominates the pod, and has the victims deleted in the background.
    void preempt(const TracePtr& trace);
    /// Runs on a writer's thread. Returns false if it spared a victim, as the cluster no longer calls for its eviction.
    bool evict(const TracePtr& trace, std::span<const Pod* const> victims, ServerWriter& writer);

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
    /// An empty message wakes the loop, which then ends the waits that are over.
    WaitingPods waitingPods_{[this] { inbox_.post([] {}); }};
    /// Its threads use all of the above, so it ends before them.
    BackgroundWrites writes_{channel_, inbox_, queue_};
    AssumedBindings bindings_{cluster_, queue_, waitingPods_, writes_, options_.log};
    Watcher watcher_;
};

} // namespace schedscope
