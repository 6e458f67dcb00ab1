#pragma once

#include "framework/Trace.h"

namespace schedscope {

struct Precedent;

/// A configured kube-scheduler. It holds no state between cycles, so any thread may use it.
class Scheduler {
public:
    /// Without a transport no extender is called, and each is reported as a doubt.
    Scheduler(Configuration configuration, std::shared_ptr<const ExtenderTransport> transport);

    const Configuration& configuration() const { return *configuration_; }
    /// Whether the pod is placed together with its gang.
    bool holdsGangOf(const Pod& pod) const;
    Scheduler withoutGangs() const { return {configuration_->withoutGangs(), transport_}; }

    /// The pods without a node, in the order in which they would be tried.
    std::vector<const Pod*> queue(const Cluster& cluster) const;

    /// Runs one scheduling cycle, from PreEnqueue to the choice of a node. `pod` belongs to `cluster`. A precedent
    /// only saves time, and is used up.
    std::shared_ptr<Trace> judge(const ClusterPtr& cluster, const Pod& pod, Precedent* precedent = nullptr) const;

private:
    void addExtenders(Trace& trace, bool mayCall) const;

    std::shared_ptr<const Configuration> configuration_;
    std::shared_ptr<const ExtenderTransport> transport_;
};

} // namespace schedscope
