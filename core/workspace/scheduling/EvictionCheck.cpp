#include "workspace/scheduling/EvictionCheck.h"

#include "workspace/scheduling/AssumedCluster.h"

namespace schedscope {

bool isEvictionNeeded(const Scheduler& scheduler, const Cluster& cluster, const Trace& planned, const Pod& victim,
                      bool hasEvicted) {
    const Pod* preemptor = findIfWaiting(cluster, planned.pod);
    if (preemptor == nullptr || preemptor->terminating || !planned.preemption) {
        return false;
    }
    // With its nomination, the pod would only wait for the victims that are leaving already.
    ClusterBuilder builder(cluster);
    builder.put(revised(*preemptor, preemptor->document.with({"status", "nominatedNodeName"}, {})));
    const ClusterPtr now = builder.build();
    const TracePtr trace = scheduler.judge(now, *now->find<Pod>(preemptor->ns, preemptor->name));
    if (trace->outcome != Outcome::Preempts || !trace->preemption) {
        return false;
    }
    const Preemption& plan = *trace->preemption;
    const auto onNode = std::ranges::find(plan.candidates, victim.nodeName,
                                          [&](const Preemption::Candidate& each) { return trace->nameOf(each.node); });
    const std::int64_t allowedViolations =
        std::max(planned.preemption->best.front().pdbViolations, plan.best.front().pdbViolations);
    return onNode != plan.candidates.end() && (hasEvicted || onNode->pdbViolations <= allowedViolations) &&
           std::ranges::count(victimPods(plan, *onNode), victim.uid(), &Pod::uid) > 0;
}

} // namespace schedscope
