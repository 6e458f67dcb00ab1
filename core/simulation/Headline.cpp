#include "simulation/Headline.h"

namespace schedscope {

std::vector<FunnelStage> funnelOf(const Trace& trace) {
    std::vector<FunnelStage> stages;
    NodeMask left(trace.cluster->nodes().size(), 1);
    std::size_t count = left.size();
    for (const FilterRun& run : trace.filters) {
        if (!run.refusesAny()) {
            continue;
        }
        fillEach(left.values(), [sofar = left.values(), verdicts = run.verdicts.values()](std::size_t at) {
            return sofar[at] & (verdicts[at].passed() ? 1 : 0);
        });
        const std::size_t remaining = countOf(left);
        if (std::exchange(count, remaining) > remaining) {
            stages.push_back({run.name, remaining});
        }
    }
    return stages;
}

Text headlineOf(const Trace& trace) {
    if (const auto node = trace.selectedNode(); node && trace.outcome == trace.cycleOutcome) {
        return trace.preemption ? Text::tr("evicts %1 on %2", podsText(trace.preemption->best.front().victimCount),
                                           trace.nameOf(*node))
                                : Text::tr("%1 (%2 fit)", trace.nameOf(*node), trace.feasible.size());
    }
    if (trace.outcome == Outcome::NoProfile) {
        return Text::tr("waits for %1", trace.pod.schedulerName);
    }
    if (trace.outcome != Outcome::Unschedulable || trace.filters.empty()) {
        return trace.message;
    }
    if (trace.preFilterFailure.isFailure()) {
        return trace.preFilterFailure.reason;
    }
    std::vector<Text> stages;
    std::size_t before = trace.cluster->nodes().size();
    for (const auto& [plugin, remaining] : funnelOf(trace)) {
        stages.push_back(Text::join({std::exchange(before, remaining) - remaining, plugin}, " "));
    }
    return Text::join(stages, ", ");
}

} // namespace schedscope
