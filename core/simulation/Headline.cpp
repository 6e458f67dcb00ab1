#include "simulation/Headline.h"

namespace schedscope {

std::vector<FunnelStage> funnelOf(const Decision& decision) {
    std::vector<FunnelStage> stages;
    NodeMask left(decision.cluster->nodes().size(), 1);
    std::size_t count = left.size();
    for (const FilterRun& run : decision.filters) {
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

Text headlineOf(const Decision& decision) {
    if (const auto node = decision.selectedNode(); node && decision.outcome == decision.cycleOutcome) {
        return decision.preemption
                   ? Text::tr("evicts %1 on %2", podsText(decision.preemption->best.front().victimCount),
                              decision.nameOf(*node))
                   : Text::tr("%1 (%2 fit)", decision.nameOf(*node), decision.feasible.size());
    }
    if (decision.outcome == Outcome::NoProfile) {
        return Text::tr("waits for %1", decision.pod.schedulerName);
    }
    if (decision.outcome != Outcome::Unschedulable || decision.filters.empty()) {
        return decision.message;
    }
    if (decision.preFilterFailure.isFailure()) {
        return decision.preFilterFailure.reason;
    }
    std::vector<Text> stages;
    std::size_t before = decision.cluster->nodes().size();
    for (const auto& [plugin, remaining] : funnelOf(decision)) {
        stages.push_back(Text::join({std::exchange(before, remaining) - remaining, plugin}, " "));
    }
    return Text::join(stages, ", ");
}

} // namespace schedscope
