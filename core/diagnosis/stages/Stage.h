#pragma once

#include "diagnosis/Cause.h"
#include "diagnosis/QueueRun.h"

namespace schedscope {

/// A workload's pods pass these in order: job queue, controller, admission, scheduler and volumes, kubelet.
namespace stages {

/// What keeps some of a workload's pods at one stage.
struct Hold {
    Cause cause;
    /// When it began, if that is known.
    std::optional<Time> since = {};
    /// No waiting will get all of its pods a node.
    bool isStuck = true;
    /// A pod that is held, in a cluster that has it. Evidence and remedies start from it. Null if there is none.
    ClusterPtr cluster = {};
    const Pod* pod = nullptr;
    std::vector<Doubt> doubts = {};
};

/// Nothing if all of the workload's pods pass.
using Stage = std::optional<Hold>(const QueueRun& run, const Workload& workload);

Stage jobQueue;
Stage controller;
Stage admission;
Stage scheduler;
Stage kubelet;

} // namespace stages

} // namespace schedscope
