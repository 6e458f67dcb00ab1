#include "checks/Counsel.h"

#include "fixes/Fixes.h"
#include "model/Fields.h"
#include "model/Json.h"
#include "model/Parallel.h"

namespace schedscope {

namespace {

/// Past so many, a workload that lacks room just like an earlier one is given that one's cause.
constexpr std::size_t mostOwnDiagnoses = 50;

Cause causeOfBeingPreempted(const WorkloadChange& change) {
    const auto& [victim, preemptor] = change.preempted.front();
    return Cause{CauseCode::Preempting, Text::tr("%1 preempts it.", preemptor)}
        .link(change.owner.reference(), Text::tr("Its pod %1 is evicted.", victim))
        .advise(Text::tr("Add room for %1", preemptor));
}

/// For a rollout that stops although none of its new pods waits.
Cause causeOfIdleRollout(const Workload& workload) {
    if (workload.object->document["spec"]["paused"].flag()) {
        return Cause{CauseCode::Suspended, Text::tr("Its rollout is paused, so it makes no pods.")}.advise(
            Text::tr("Resume it, if whoever suspended it is done"));
    }
    return Cause{CauseCode::WaitsForPredecessor, Text::tr("Its rollout waits for pods that are not ready.")}.advise(
        Text::tr("Delete the pods that are not ready"));
}

class Counsellor {
public:
    Counsellor(const Scheduler& scheduler, const ClusterPtr& settled) : run_(QueueRun::ofSettled(scheduler, settled)) {}

    /// Any thread may call it, unless it `reuses` an earlier cause.
    void advise(WorkloadChange& change, bool seeksFix, bool reuses) {
        const bool isGone =
            change.owner.kind == Kind::Pod && run_.start->find<Pod>(change.owner.ns, change.owner.name) == nullptr;
        if (isGone || (change.unplaced <= 0 && change.outdated == 0 && !change.preempted.empty())) {
            tell(change, causeOfBeingPreempted(change));
            return;
        }
        Workload workload = Workload::of(*run_.start, change.owner);
        if (change.outdated > 0 && workload.waiting.empty() && workload.refused.empty()) {
            tell(change, causeOfIdleRollout(workload));
            return;
        }
        const std::string likeness = reuses ? likenessOf(workload) : "";
        if (const auto known = lacksOfRoom_.find(likeness); known != lacksOfRoom_.end()) {
            change.cause = known->second;
            return;
        }
        WorkloadStory story = WorkloadStory::of(run_, std::move(workload));
        const Text firstFix = seeksFix ? describeFirstFix(findFixes(run_, story, {.wantsOnlyFirst = true})) : Text();
        if (!change.preempted.empty()) {
            story.cause.follow(causeOfBeingPreempted(change));
        }
        if (!likeness.empty() && story.cause.code == CauseCode::NoRoom) {
            story.cause.chain.erase(story.cause.chain.begin(), story.cause.chain.end() - 1);
        }
        tell(change, std::move(story.cause));
        change.firstFix = firstFix.empty() ? change.firstFix : firstFix;
        if (!likeness.empty() && change.cause->code == CauseCode::NoRoom) {
            lacksOfRoom_[likeness] = change.cause;
        }
    }

private:
    static void tell(WorkloadChange& change, Cause cause) {
        change.firstFix = cause.advice.empty() ? Text() : cause.advice.front().title;
        change.cause = std::make_shared<const Cause>(std::move(cause));
    }

    /// Equal for pods that ask the same nodes for the same room. Empty if more than that may hold the pod.
    static std::string likenessOf(const Workload& workload) {
        if (workload.waiting.empty() || !workload.waiting.front()->claimedVolumes.empty()) {
            return {};
        }
        const Document& spec = workload.waiting.front()->document["spec"];
        const auto resourcesOf = [](const Document& container) { return container["resources"]; };
        return toJson(
            Document::list({mapList(spec["containers"], resourcesOf), mapList(spec["initContainers"], resourcesOf),
                            spec["nodeSelector"], spec["affinity"]["nodeAffinity"], spec["tolerations"],
                            spec["topologySpreadConstraints"], spec["affinity"]["podAffinity"]}));
    }

    QueueRun run_;
    std::map<std::string, std::shared_ptr<const Cause>> lacksOfRoom_;
};

} // namespace

std::size_t affordableFixesOn(const Cluster& cluster) {
    constexpr std::size_t nodeVisits = 40'000;
    return std::max<std::size_t>(nodeVisits / std::max<std::size_t>(cluster.nodes().size(), 1), 8);
}

void counsel(std::span<WorkloadChange> stranded, const Scheduler& scheduler, const ClusterPtr& settled,
             std::size_t fixCount) {
    Counsellor counsellor(scheduler, settled);
    const std::size_t own = std::min(stranded.size(), std::max(fixCount, mostOwnDiagnoses));
    // Isolated, or a thread that waits here would start on another event, and hold a third cluster.
    forEachInIsolation(own, [&](std::size_t index) { counsellor.advise(stranded[index], index < fixCount, false); });
    std::ranges::for_each(stranded.subspan(own),
                          [&](WorkloadChange& change) { counsellor.advise(change, false, true); });
}

} // namespace schedscope
