#include "diagnosis/KubeletCause.h"
#include "diagnosis/stages/Stage.h"

namespace schedscope::stages {

std::optional<Hold> kubelet(const QueueRun& run, const Workload& workload) {
    const Cluster& cluster = *run.start;
    auto held = std::ranges::find_if(workload.placed,
                                     [&](const Pod* pod) { return !isReady(*pod) && isFailing(cluster, *pod); });
    // A pod that is only starting holds nothing up while enough others serve.
    if (held == workload.placed.end() && workload.ready < workload.desired) {
        held = std::ranges::find_if(workload.placed, [](const Pod* pod) { return !isReady(*pod); });
    }
    if (held == workload.placed.end()) {
        return std::nullopt;
    }
    return Hold{causeOnNode(cluster, **held), (*held)->created, false};
}

} // namespace schedscope::stages
