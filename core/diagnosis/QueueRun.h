#pragma once

#include "batch/Round.h"
#include "diagnosis/Workload.h"
#include "simulation/Placing.h"
#include "simulation/ScaleUp.h"

#include <mutex>

namespace schedscope {

/// The whole queue, played in order, from which every workload's counts come.
class QueueRun {
public:
    QueueRun(const Scheduler& judge, const ClusterPtr& before);

    /// For a cluster whose queue has been played to its end, so that no pod of it fits.
    static QueueRun ofSettled(const Scheduler& judge, const ClusterPtr& cluster);

    const Scheduler& scheduler;
    const ClusterPtr start;

    const ClusterPtr& end() const { return result_.cluster; }
    bool places(const Pod& pod) const { return placed_.contains(pod.key()); }
    /// The pods that it evicted to be placed, as "namespace/name".
    std::span<const std::string> victimsOf(const Pod& pod) const;

    /// The cluster once the other workloads' pods have taken their room, while this one's still wait.
    ClusterPtr endWithout(const Workload& workload) const;

    /// What the autoscalers would do for the pods that are left. For a settled cluster, nothing.
    const ScaleUp& scaleUp() const;
    /// What Kueue, Volcano and YuniKorn do with the cluster at the start.
    const batch::Round& queued() const;
    /// The run that follows once they have done it.
    const QueueRun& afterQueues() const;

private:
    QueueRun(const Scheduler& judge, ClusterPtr before, PlacingResult result);

    template <class Value>
    struct Lazy {
        std::once_flag once;
        Value value;
    };

    PlacingResult result_;
    std::shared_ptr<Lazy<ScaleUp>> scaleUp_ = std::make_shared<Lazy<ScaleUp>>();
    std::shared_ptr<Lazy<batch::RoundPtr>> queued_ = std::make_shared<Lazy<batch::RoundPtr>>();
    std::shared_ptr<Lazy<std::shared_ptr<const QueueRun>>> afterQueues_ =
        std::make_shared<Lazy<std::shared_ptr<const QueueRun>>>();
    std::set<std::string> placed_;
    std::map<std::string, std::vector<std::string>> victims_;
};

} // namespace schedscope
