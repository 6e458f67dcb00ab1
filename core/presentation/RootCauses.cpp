#include "presentation/RootCauses.h"

#include "diagnosis/AutoscalerCause.h"
#include "diagnosis/ClaimCause.h"
#include "diagnosis/NodeTrouble.h"
#include "diagnosis/PodCause.h"
#include "diagnosis/QueueCause.h"
#include "diagnosis/Summary.h"
#include "model/Parallel.h"
#include "simulation/Judge.h"

namespace schedscope {

namespace {

/// Nobody reads further, and `fix` has them all.
constexpr std::size_t mostFirstFixes = 40;

} // namespace

FixReport FixReport::of(const QueueRun& run, const WorkloadStory& story, const FixRequest& request) {
    FixReport report{titleOf(story),  {},           Outcome::Schedulable,          story.cause,
                     story.account(), story.doubts, findFixes(run, story, request)};
    const Workload& workload = story.workload;
    if (const Pod* pod = workload.firstPod()) {
        report.pod = pod->key();
        report.outcome = judge(run.scheduler, run.start, *pod)->outcome;
    }
    if (story.isStuck && workload.waiting.empty()) {
        report.outcome = story.cause.code <= CauseCode::NoNodeWanted || story.cause.code == CauseCode::Queued
                             ? Outcome::Gated
                             : Outcome::Rejected;
    }
    return report;
}

FixReport FixReport::of(const Scheduler& scheduler, const TracePtr& trace, const FixRequest& request) {
    const Cause cause = causeOf(*trace);
    return {Text::join({trace->pod.key(), nameOf(trace->outcome)}, ": "),
            trace->pod.key(),
            trace->outcome,
            cause,
            accountOf(*trace, cause),
            trace->doubts,
            findFixes(scheduler, trace, request)};
}

FixReport FixReport::of(const Object& object, Cause cause) {
    const Advice advice{.untried = cause.advice};
    Account account = accountOf(cause, {});
    return {referenceTo(object), {}, Outcome::Schedulable, std::move(cause), std::move(account), {}, advice};
}

std::vector<RootCause> RootCause::allOf(const QueueRun& run, std::span<const WorkloadStory> stories,
                                        const std::function<void()>& pause) {
    std::vector<RootCause> roots;
    for (auto& group : groupByRoot(stories)) {
        roots.push_back({std::move(group), {}});
    }
    // Proving a fix for a queued job plays all that wait again.
    constexpr std::size_t mostReplayedGroups = 40'000;
    const std::size_t affordable =
        std::max<std::size_t>(2, mostReplayedGroups / std::max<std::size_t>(1, run.queued().tickets.size()));
    std::vector<std::size_t> chosen;
    for (std::size_t index = 0, queued = 0; index < roots.size() && chosen.size() < mostFirstFixes; ++index) {
        if (ticketOf(run, roots[index].stories.front()->workload) == nullptr || queued++ < affordable) {
            chosen.push_back(index);
        }
    }
    forEachInParallel(chosen.size(), [&](std::size_t position) {
        const std::size_t index = chosen[position];
        if (const WorkloadStory& story = *roots[index].stories.front(); story.isStuck || !story.cause.advice.empty()) {
            roots[index].advice = findFixes(run, story, {.wantsOnlyFirst = true, .pause = pause});
        }
    });
    return roots;
}

Text titleOf(const WorkloadStory& story) {
    const Text ready = Text::tr("%1: %2 of %3 ready", story.workload.owner.shortReference(), story.workload.ready,
                                story.workload.desired);
    return story.age ? Text::tr("%1, for %2", ready, formatAge(*story.age)) : ready;
}

Cause causeOfObject(const Scheduler& scheduler, const ClusterPtr& cluster, const Object& claimOrNode) {
    const auto node = claimOrNode.kind == Kind::Node ? cluster->nodes().find(claimOrNode.name) : std::nullopt;
    return node ? withRemoval(causeOfNode(*cluster, *node), scheduler, cluster, cluster->nodes()[*node])
                : causeOfClaim(*cluster, static_cast<const VolumeClaim&>(claimOrNode));
}

} // namespace schedscope
