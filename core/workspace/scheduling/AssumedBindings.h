#pragma once

#include "framework/BindingCycle.h"
#include "workspace/scheduling/AssumedCluster.h"
#include "workspace/scheduling/BackgroundWrites.h"

namespace schedscope {

/// The binding cycles under way, whose pods and reservations are assumed in the cluster. One that waits, at Permit or
/// for its volumes, holds no thread and sends no request. For the scheduling loop's thread.
class AssumedBindings {
public:
    /// `waitingPods` must outlive `writes`, whose threads hold cycles.
    AssumedBindings(AssumedCluster& cluster, PodQueue& queue, WaitingPods& waitingPods, BackgroundWrites& writes,
                    std::function<void(const Text&)> log)
        : cluster_(cluster), queue_(queue), waitingPods_(waitingPods), writes_(writes), log_(std::move(log)) {}

    /// Runs Reserve and Permit, and binds the pod unless a plugin rejects or holds it.
    void start(const std::shared_ptr<Trace>& trace, NodeIndex node);
    /// Reports a pod that failed at Reserve or Permit, and queues it again.
    void reportRejection(const Trace& trace, const Status& status);

    /// To be called for each change of the cluster. A null side did not or does not exist.
    void noteChange(Kind kind, const Object* before, const Object* after);
    /// Goes on with each cycle whose wait is over.
    void endWaits();
    /// When `endWaits` has work without any change.
    Clock::time_point nextDeadline() const { return std::min(waitingPods_.nextDeadline(), nextPreBindCheck_); }

private:
    struct Binding {
        Binding(const std::shared_ptr<Trace>& trace, NodeIndex node, WaitingPods& waitingPods)
            : cycle(trace, node, waitingPods) {}

        BindingCycle cycle;
        /// The volumes and claims, as they were judged, that have yet to be written.
        std::vector<const Object*> reserved;
        Status permission;
        bool isNominating = false;
        /// The pod as its nomination left it, which the watch may not have shown yet.
        ObjectPtr nominated;
    };
    using BindingPtr = std::shared_ptr<Binding>;

    void nominate(const BindingPtr& binding);
    /// Does nothing until Permit has answered and the nomination is written.
    void leavePermit(const BindingPtr& binding);
    /// Runs the cycle to its end, or to PreBind's next wait.
    void finish(const BindingPtr& binding);
    void endPreBindWaits();
    /// Stops assuming the pod, and what was not written for it.
    void forget(Binding& binding);
    void fail(Binding& binding, const Text& error);
    void report(const Trace& trace, const ObjectPtr& nominated, const SchedulingFailure& failure);
    void reject(const Trace& trace, const ObjectPtr& nominated, const Status& status);

    AssumedCluster& cluster_;
    PodQueue& queue_;
    WaitingPods& waitingPods_;
    BackgroundWrites& writes_;
    std::function<void(const Text&)> log_;
    std::vector<BindingPtr> atPermit_;
    std::vector<BindingPtr> atPreBind_;
    Clock::time_point nextPreBindCheck_ = Clock::time_point::max();
};

} // namespace schedscope
