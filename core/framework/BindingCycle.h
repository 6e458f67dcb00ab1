#pragma once

#include "framework/Trace.h"
#include "framework/WaitingPods.h"

namespace schedscope {

/// The rest of a cycle, once a node is chosen. It rests at Permit, and where PreBind waits for controllers, for as
/// long as the caller likes and with no thread waiting. Dropping it there unreserves.
class BindingCycle {
public:
    /// `waitingPods` must outlive the cycle.
    BindingCycle(std::shared_ptr<Trace> trace, NodeIndex node, WaitingPods& waitingPods)
        : trace_(std::move(trace)), node_(node), waitingPods_(waitingPods) {}
    BindingCycle(const BindingCycle&) = delete;
    BindingCycle& operator=(const BindingCycle&) = delete;
    ~BindingCycle() { unreserve(); }

    const std::shared_ptr<Trace>& trace() const { return trace_; }
    const Symbol& nodeName() const { return trace_->nameOf(node_); }

    /// Reserve and Permit. After Wait, call `checkPermit` until it gives something else.
    Status start();
    /// Wait while a plugin still holds the pod at the time `now`. A rejection or a timeout unreserves.
    Status checkPermit(WaitingPods::TimePoint now);
    /// PreBind, Bind and PostBind, for a pod that was permitted. Only a real writer can give Wait: then call
    /// `checkPreBind` until it gives something else, and after Success this again.
    Status finish(ClusterWriter& writer);
    /// Wait while the controllers have not done their part in `cluster`. A failure or a timeout unreserves.
    Status checkPreBind(const Cluster& cluster, WaitingPods::TimePoint now);
    WaitingPods::TimePoint preBindDeadline() const { return preBindDeadline_; }

    /// Whether the pod's `nominatedNodeName` is to tell others of its node, as Permit or PreBind may take long.
    bool needsNomination() const;

    /// The volumes and claims as PreBind will leave them. Later cycles must see these in place of the cluster's.
    std::vector<ObjectPtr> assumedReservations() const;
    /// The same as they were judged, in the same order.
    std::vector<const Object*> reservedObjects() const;
    /// The pod as later cycles must see it, on its node.
    ObjectPtr assumedPod() const;

private:
    using Call = std::function<Status(Plugin&, std::string_view name)>;

    Status permit();
    /// Goes on from the first plugin that has not run, and stops at a failure or a wait.
    Status preBind(ClusterWriter& writer);
    /// On a node that was forced on it, a plugin that refuses has nothing to reserve.
    bool refusesNode(std::size_t member) const;
    /// Stops at the first failure.
    Status runAll(Point point, const Call& call);
    Status bind(ClusterWriter& writer);
    Status record(Point point, std::string_view plugin, const std::function<Status()>& call);
    void stopWaiting();
    void unreserve();

    std::shared_ptr<Trace> trace_;
    NodeIndex node_;
    WaitingPods& waitingPods_;
    bool isReserved_ = false;
    bool isWaiting_ = false;
    std::size_t preBindsRun_ = 0;
    PreBindWait preBindWait_;
    WaitingPods::TimePoint preBindDeadline_;
};

/// Upstream's message for a pod that Reserve or Permit found unschedulable. It counts only the chosen node.
std::string rejectionMessage(const Status& rejection);

} // namespace schedscope
