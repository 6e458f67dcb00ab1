#pragma once

#include "framework/Trace.h"

namespace schedscope {

class WaitingPods {};

/// The rest of a cycle, once a node is chosen. Between `start` and `finish` it rests at Permit, for as
/// long as the caller likes and with no thread waiting. Dropping it there unreserves.
class BindingCycle {
public:
    BindingCycle(std::shared_ptr<Trace> trace, NodeIndex node) : trace_(std::move(trace)), node_(node) {}
    BindingCycle(const BindingCycle&) = delete;
    BindingCycle& operator=(const BindingCycle&) = delete;
    ~BindingCycle() { unreserve(); }

    /// Reserve and Permit. Wait means that a plugin wants the pod held.
    Status start();
    /// PreBind, Bind and PostBind.
    Status finish(ClusterWriter& writer);

private:
    /// Stops at the first failure, and otherwise gives Wait if any plugin did.
    Status runAll(Point point, const std::function<Status(Plugin&)>& call);
    Status bind(ClusterWriter& writer);
    Status record(Point point, std::string_view plugin, const std::function<Status()>& call);
    void unreserve();

    std::shared_ptr<Trace> trace_;
    NodeIndex node_;
    WaitingPods waiting_;
    bool isReserved_ = false;
};

} // namespace schedscope
