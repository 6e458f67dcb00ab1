#include "diagnosis/WorkloadStory.h"

#include "batch/Queues.h"
#include "diagnosis/Distribution.h"
#include "diagnosis/QueueCause.h"
#include "diagnosis/Summary.h"
#include "model/AdmissionNote.h"
#include "model/Parallel.h"

namespace schedscope {

namespace {

std::optional<stages::Hold> firstHold(const QueueRun& run, const Workload& workload) {
    if (auto hold = stages::jobQueue(run, workload)) {
        return hold;
    }
    std::optional<stages::Hold> fitting;
    for (stages::Stage* stage : {stages::controller, stages::admission, stages::scheduler, stages::kubelet}) {
        auto hold = stage(run, workload);
        if (hold && hold->cause.code != CauseCode::Fits) {
            return hold;
        }
        if (hold) {
            fitting = std::move(hold);
        }
    }
    return fitting;
}

Text describeCounts(const Workload& workload) {
    const Text ready = Text::tr("It wants %1, and has %2 ready", podsText(workload.desired), workload.ready);
    return workload.waiting.empty() ? Text::tr("%1.", ready)
                                    : Text::tr("%1 and %2 without a node.", ready, workload.waiting.size());
}

WorkloadStory storyOf(const QueueRun& run, Workload workload, stages::Hold hold) {
    WorkloadStory story{std::move(hold), std::move(workload)};
    story.fitTogether = std::ranges::count_if(story.workload.waiting, [&](const Pod* pod) { return run.places(*pod); });
    // A typed object is a second younger than the cluster.
    if (story.since && *story.since != Time() && *story.since <= run.start->now()) {
        story.age = run.start->now() - *story.since;
    }
    std::vector<Cause::Link>& chain = story.cause.chain;
    if (chain.empty() || chain.front().object != story.workload.reference()) {
        chain.insert(chain.begin(), {story.workload.reference(), describeCounts(story.workload)});
    }
    return story;
}

/// Clusters have many DaemonSets for nodes that they lack, such as Windows ones. Only a near miss is a fault.
bool isShort(const stages::Hold& hold) {
    return hold.cause.code != CauseCode::NoNodeWanted || hold.cause.nearMiss.has_value();
}

} // namespace

WorkloadStory WorkloadStory::of(const QueueRun& run, Workload workload) {
    auto hold = firstHold(run, workload);
    stages::Hold told =
        hold ? std::move(*hold) : stages::Hold{causeOfDistribution(run.scheduler, run.start, workload), {}, false};
    return storyOf(run, std::move(workload), std::move(told));
}

std::vector<WorkloadStory> WorkloadStory::allShort(const QueueRun& run,
                                                   const std::function<bool(const Workload&)>& includes) {
    std::vector<Workload> workloads = Workload::allInDoubt(*run.start);
    for (const auto& [owner, count] :
         run.queued().tickets.empty() ? std::map<Owner, std::int64_t>() : batch::heldWithoutPods(run.start)) {
        if (owner.kind != Kind::Job) {
            workloads.push_back({owner, run.start->find(*owner.kind, owner.ns, owner.name), count});
        }
    }
    std::erase_if(workloads, std::not_fn(includes));
    std::vector<std::optional<stages::Hold>> holds(workloads.size());
    const auto tell = [&](bool admitted) {
        forEachInParallel(workloads.size(), [&](std::size_t index) {
            if (goesOnToNodes(ticketOf(run, workloads[index])) == admitted) {
                holds[index] = firstHold(run, workloads[index]);
            }
        });
    };
    // Placing what Kueue admits takes one core for long, so the other stories are told meanwhile.
    sideBySide([&] { tell(false); },
               [&] {
                   if (std::ranges::any_of(run.queued().tickets,
                                           [](const batch::Ticket& each) { return goesOnToNodes(&each); })) {
                       run.afterQueues();
                   }
               });
    tell(true);

    std::vector<WorkloadStory> stories;
    for (std::size_t index = 0; index < workloads.size(); ++index) {
        if (holds[index] && isShort(*holds[index])) {
            stories.push_back(storyOf(run, std::move(workloads[index]), std::move(*holds[index])));
        }
    }
    std::ranges::stable_sort(stories, {}, [](const WorkloadStory& story) {
        const Workload& workload = story.workload;
        const double share =
            workload.desired == 0 ? 1 : static_cast<double>(workload.ready) / static_cast<double>(workload.desired);
        return std::tuple(story.passesByItself(), !story.isStuck, share, workload.ready - workload.desired);
    });
    return stories;
}

bool WorkloadStory::passesByItself() const {
    return cause.code == CauseCode::Fits || cause.code == CauseCode::Preempting || cause.awaitsNode;
}

Account WorkloadStory::account() const {
    return accountOf(cause, textsOf(doubts, [](const Doubt& doubt) { return Text::tr("%1.", doubt.cause); }));
}

std::vector<std::vector<const WorkloadStory*>> groupByRoot(std::span<const WorkloadStory> stories) {
    std::vector<std::vector<const WorkloadStory*>> groups;
    std::map<std::pair<CauseCode, std::string>, std::size_t> positions;
    for (const WorkloadStory& story : stories) {
        // Without a shared root, equal words such as "it is suspended" are still about one workload each.
        const std::string root = story.cause.root.empty() ? story.workload.reference() : story.cause.root;
        const auto [entry, isNew] = positions.try_emplace({story.cause.code, root}, groups.size());
        (isNew ? groups.emplace_back() : groups[entry->second]).push_back(&story);
    }
    return groups;
}

} // namespace schedscope
