#include "presentation/Survey.h"

#include "diagnosis/Pools.h"
#include "presentation/Blindspots.h"
#include "presentation/Replay.h"
#include "simulation/Judge.h"

namespace schedscope {

namespace {

/// Those with pods on nodes, and those that are scaled to zero.
std::set<Owner> allWorkloadsOf(const Cluster& cluster) {
    const std::vector<Owner> running = Owner::allRunning(cluster);
    std::set<Owner> all(running.begin(), running.end());
    for (const Kind kind : {Kind::Deployment, Kind::StatefulSet, Kind::DaemonSet}) {
        for (const Object* object : cluster.all(kind)) {
            all.insert(Owner::named(kind, object->ns, object->name));
        }
    }
    return all;
}

} // namespace

Survey::Survey(std::shared_ptr<const Scheduler> scheduler, const ClusterPtr& cluster)
    : scheduler_(std::move(scheduler)), run_(*scheduler_, cluster),
      stories_(WorkloadStory::allShort(run_, [](const Workload&) { return true; })) {
    std::set<Owner> others = allWorkloadsOf(*cluster);
    for (const WorkloadStory& story : stories_) {
        others.erase(story.workload.owner);
        namespaces_.emplace(story.workload.owner.name, story.workload.owner.ns);
    }
    healthy_.assign(others.begin(), others.end());
    std::ranges::for_each(healthy_, [this](const Owner& owner) { namespaces_.emplace(owner.name, owner.ns); });
}

const WorkloadStory* Survey::storyOf(const Owner& owner) const {
    const auto found =
        std::ranges::find_if(stories_, [&](const WorkloadStory& story) { return story.workload.owner == owner; });
    return found == stories_.end() ? nullptr : &*found;
}

bool Survey::has(const Owner& owner) const {
    return storyOf(owner) != nullptr || std::binary_search(healthy_.begin(), healthy_.end(), owner) ||
           (owner.kind == Kind::Pod && run_.start->find<Pod>(owner.ns, owner.name) != nullptr);
}

std::string Survey::labelOf(const Owner& owner) const {
    const auto [first, last] = namespaces_.equal_range(owner.name);
    if (first == last || std::next(first) == last) {
        return owner.name.str();
    }
    return std::count_if(first, last, [&](const auto& each) { return each.second == owner.ns; }) > 1
               ? owner.shortReference()
               : keyOf({owner.ns, owner.name});
}

Text Survey::headline() const {
    if (Text missing = describeMissingEssentials(*run_.start); !missing.empty()) {
        return missing;
    }
    std::size_t workloads = 0;
    std::size_t pods = 0;
    for (const WorkloadStory& story : stories_) {
        workloads += story.passesByItself() ? 0 : 1;
        pods += story.passesByItself() ? 0 : shortfallOf(story);
    }
    if (workloads > 0) {
        return workloads == 1 ? Text::tr("1 workload is short of %1", podsText(pods))
                              : Text::tr("%1 workloads are short of %2", workloads, podsText(pods));
    }
    if (!describeUnseenPods(*run_.start).empty()) {
        return Text::tr("Nothing is stuck among the pods that were collected");
    }
    return stories_.empty() ? Text::tr("Every workload has all its pods")
           : std::ranges::any_of(stories_, [](const WorkloadStory& story) { return story.cause.awaitsNode; })
               ? Text::tr("Nothing is stuck, but some pods wait for new nodes")
               : Text::tr("Every waiting pod fits");
}

Text Survey::summary() const {
    const Cluster& cluster = *run_.start;
    const NodeTable& nodes = cluster.nodes();
    std::size_t closed = 0;
    std::size_t placed = 0;
    for (const NodeIndex node : nodes.all()) {
        closed += isOutOfService(nodes[node]) ? 1 : 0;
        placed += cluster.occupancy().residents(node).size();
    }
    std::size_t coming = 0;
    std::ranges::for_each(stories_, [&](const WorkloadStory& story) { coming += story.fitTogether; });
    return Text::join({Text::tr("%1 on %2.", podsText(placed), nodesText(nodes.size())),
                       closed == 0 ? Text() : Text::tr("Out of service: %1.", nodesText(closed)),
                       coming == 0 ? Text() : Text::tr("On their way: %1.", podsText(coming)),
                       Text::join(describeUnseenPods(cluster), " ")},
                      " ");
}

std::int64_t shortfallOf(const WorkloadStory& story) {
    const Workload& workload = story.workload;
    const std::int64_t unplaced =
        std::max(workload.missing(), std::ssize(workload.refused)) + std::ssize(workload.waiting);
    if (unplaced == 0) {
        return std::max<std::int64_t>(0, workload.desired - workload.ready);
    }
    return unplaced > story.fitTogether ? unplaced - story.fitTogether : unplaced;
}

TracePtr exemplarOf(const WorkloadStory& story, const QueueRun& run) {
    const auto evicts = [&](std::size_t, const Trace& trace) {
        return trace.outcome == Outcome::Preempts && story.workload.owner == Owner::orSelf(trace.pod, *trace.cluster);
    };
    const Pod* pod = story.pod == nullptr ? story.workload.firstPod() : story.pod;
    const TracePtr own =
        pod == nullptr ? nullptr : judge(run.scheduler, story.pod == nullptr ? run.start : story.cluster, *pod);
    // Its first pod may fit, and only a later one evict.
    const bool isLater = own && story.cause.code == CauseCode::Preempting && own->outcome != Outcome::Preempts;
    const TracePtr later = isLater ? Replay::traceInQueue(run.scheduler, run.start, evicts) : nullptr;
    return later ? later : own;
}

} // namespace schedscope
