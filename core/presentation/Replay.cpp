#include "presentation/Replay.h"

#include "diagnosis/Summary.h"
#include "model/Strings.h"
#include "simulation/Headline.h"
#include "simulation/Judge.h"
#include "simulation/Placing.h"
#include "whatif/CopyWriter.h"

#include <algorithm>

namespace schedscope {

namespace {

Text filterNote(const Trace& trace, const Step& step) {
    const auto run = std::ranges::find(trace.filters, step.plugin, &FilterRun::name);
    if (run == trace.filters.end()) {
        return {};
    }
    const auto filter = static_cast<std::uint32_t>(run - trace.filters.begin());
    const auto left = std::ranges::count_if(
        trace.firstFailures, [&](Failure each) { return each.verdict.passed() || each.filter > filter; });
    const auto refused = std::ranges::count_if(run->verdicts, std::not_fn(&Verdict::passed));
    return Text::tr("refuses %1, leaving %2", nodesText(refused), left);
}

Text scoreNote(const Trace& trace, const Step& step) {
    const auto run = std::ranges::find(trace.scores, step.plugin, &ScoreRun::name);
    if (run == trace.scores.end()) {
        return {};
    }
    const auto [least, most] = (step.point == Point::Score ? run->raw : run->normalized).rangeAmong(trace.feasibleMask);
    return Text::tr("from %1 to %2, with weight %3", least, most, run->weight);
}

Text noteOf(const Trace& trace, const Step& step) {
    if (!step.status.reason.empty()) {
        return step.status.reason;
    }
    if (step.status.code == Code::Skip) {
        return Text::tr("has nothing to do for this pod");
    }
    switch (step.point) {
    case Point::QueueSort:
        return Text::tr("priority %1", trace.pod.priority);
    case Point::Filter:
        return filterNote(trace, step);
    case Point::PostFilter:
        return trace.preemption ? whomItEvicts(trace, *trace.preemption) : Text();
    case Point::Score:
    case Point::NormalizeScore:
        return scoreNote(trace, step);
    case Point::Bind:
        return Text::tr("binds it to %1", trace.nameOf(trace.bestNodes.front()));
    default:
        return {};
    }
}

std::vector<Replay::Stage> stagesOf(const Trace& trace) {
    const std::size_t all = trace.cluster->nodes().size();
    std::vector<Replay::Stage> stages = {{Point::QueueSort, all},
                                         {Point::PreFilter, trace.preFilterFailure.isFailure() ? 0 : all},
                                         {Point::Filter, trace.feasible.size()}};
    if (trace.feasible.empty()) {
        stages.push_back({Point::PostFilter, trace.preemption ? trace.preemption->candidates.size() : 0});
    } else {
        stages.insert(stages.end(), {{Point::Score, trace.bestNodes.size()}, {Point::Bind, 1}});
    }
    return stages;
}

Replay::Cycle cycleOf(const Trace& trace) {
    Replay::Cycle cycle{trace.pod.id(), trace.outcome, headlineOf(trace)};
    if (trace.outcome == Outcome::NoProfile || trace.outcome == Outcome::Rejected) {
        cycle.frames.push_back(
            {{Point::PreEnqueue, trace.pod.schedulerName.str(), Status::unresolvable({})}, cycle.headline});
        return cycle;
    }
    for (const Step& step : trace.steps) {
        if (step.reached && (trace.outcome != Outcome::Gated || step.point == Point::PreEnqueue)) {
            cycle.frames.push_back({step, noteOf(trace, step)});
        }
    }
    if (trace.outcome != Outcome::Gated) {
        cycle.stages = stagesOf(trace);
    }
    return cycle;
}

} // namespace

Replay Replay::ofCycle(const Scheduler& scheduler, const ClusterPtr& cluster, const Pod& pod) {
    const std::shared_ptr<Trace> trace = judge(scheduler, cluster, pod);
    if (trace->outcome == Outcome::Schedulable) {
        ClusterBuilder copy(*trace->cluster);
        CopyWriter(copy).complete(trace);
    }
    return {{cycleOf(*trace)}};
}

Replay Replay::ofQueue(const Scheduler& scheduler, const ClusterPtr& cluster, const std::function<void()>& pause) {
    Replay replay;
    const auto keepCycle = [&](const TracePtr& trace, const PlacingResult::Step&) {
        replay.cycles.push_back(cycleOf(*trace));
        pause();
    };
    placeTogether(scheduler, cluster, scheduler.queue(*cluster), {.afterCycle = keepCycle});
    return replay;
}

TracePtr Replay::traceInQueue(const Scheduler& scheduler, const ClusterPtr& cluster,
                              const std::function<bool(std::size_t, const Trace&)>& isWanted) {
    TracePtr wanted;
    std::size_t done = 0;
    const auto stopAtWanted = [&](const std::shared_ptr<Trace>& trace, const PlacingResult::Step&) {
        if (isWanted(done++, *trace)) {
            trace->preface = Text::tr("In cycle %1 of the simulation:", done);
            wanted = trace;
            throw Cancelled();
        }
    };
    try {
        placeTogether(scheduler, cluster, scheduler.queue(*cluster), {.afterCycle = stopAtWanted});
    } catch (const Cancelled&) {
        if (!wanted) {
            throw;
        }
    }
    return wanted;
}

Text Replay::totals() const {
    std::map<SymbolPair, Outcome> last;
    std::set<SymbolPair> preemptors;
    for (const Cycle& cycle : cycles) {
        last[cycle.pod] = cycle.outcome;
        if (cycle.outcome == Outcome::Preempts) {
            preemptors.insert(cycle.pod);
        }
    }
    const auto placed = std::ranges::count_if(
        last, [](const auto& each) { return each.second == Outcome::Schedulable || each.second == Outcome::Preempts; });
    return Text::tr("In all: %1 placed, %2 of them by preemption, and %3 still pending.", placed, preemptors.size(),
                    std::ssize(last) - placed);
}

Replay::Position Replay::step(Position from, bool forward) const {
    if (forward) {
        if (from.frame + 1 < cycles[from.cycle].frames.size()) {
            return {from.cycle, from.frame + 1};
        }
        return from.cycle + 1 < cycles.size() ? Position{from.cycle + 1, 0} : from;
    }
    if (from.frame > 0) {
        return {from.cycle, from.frame - 1};
    }
    return from.cycle > 0 ? Position{from.cycle - 1, cycles[from.cycle - 1].frames.size() - 1} : from;
}

Replay::Position Replay::run(Position from, bool forward, const Breakpoints& breakpoints) const {
    const auto stopsAt = [&](Position position) {
        const Cycle& cycle = cycles[position.cycle];
        const Step& step = cycle.frames[position.frame].step;
        return step.plugin == breakpoints.plugin || (breakpoints.onFailure && step.status.isFailure()) ||
               (position.frame == 0 && !breakpoints.pod.empty() &&
                hasPart(cycle.pod.first.str() + '/' + cycle.pod.second.str(), breakpoints.pod));
    };
    Position next = step(from, forward);
    while (next != from && !stopsAt(next)) {
        from = std::exchange(next, step(next, forward));
    }
    return next;
}

} // namespace schedscope
