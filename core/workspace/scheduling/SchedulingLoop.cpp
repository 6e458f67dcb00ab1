#include "workspace/scheduling/SchedulingLoop.h"

#include "diagnosis/Ranking.h"
#include "model/Fields.h"
#include "simulation/GroupCycle.h"
#include "workspace/scheduling/EvictionCheck.h"
#include "workspace/scheduling/Requeueing.h"

#include <absl/cleanup/cleanup.h>

namespace schedscope {
namespace {

PodQueue queueFor(const Workspace& workspace) {
    const Document& configuration = workspace.configuration;
    return {workspace.scheduler->configuration().profiles.front().queueSort().queueOrder,
            std::chrono::seconds(configuration["podInitialBackoffSeconds"].integer(1)),
            std::chrono::seconds(configuration["podMaxBackoffSeconds"].integer(10))};
}

std::vector<std::string> refusingPlugins(const Trace& trace) {
    if (trace.gate.isFailure()) {
        return {trace.gate.plugin};
    }
    std::vector<std::string> plugins;
    for (const FilterRun& run : trace.filters) {
        if (run.refusesAny()) {
            plugins.push_back(run.name);
        }
    }
    return plugins;
}

std::vector<std::string_view> victimUids(const Trace& trace) {
    std::vector<std::string_view> uids;
    if (trace.preemption) {
        std::ranges::transform(victimPods(*trace.preemption, trace.preemption->best.front()), std::back_inserter(uids),
                               &Pod::uid);
    }
    return uids;
}

void writePostFilterChanges(const Trace& trace, ServerWriter& writer) {
    std::ranges::for_each(trace.postFilterChanges, [&](const ObjectChange& change) { writer.update(change); });
}

} // namespace

SchedulingLoop::SchedulingLoop(Listing listing, const Workspace& workspace, std::set<Symbol> names,
                               WriteChannel& channel, const SchedulingOptions& options,
                               const std::atomic<bool>& pausesAtPermit)
    : scheduler_(*workspace.scheduler), names_(std::move(names)), channel_(channel), options_(options),
      pausesAtPermit_(pausesAtPermit), queue_(queueFor(workspace)),
      cluster_(*workspace.cluster,
               [this](Kind kind, const Object* before, const Object* after) {
                   if (const PodQueue::Relevance relevance =
                           relevanceOf(scheduler_.configuration().knownPlugins, kind, before, after)) {
                       queue_.wake(relevance);
                   }
                   bindings_.noteChange(kind, before, after);
               }),
      watcher_(channel.client, listing, [this](std::vector<Update> updates) {
          inbox_.post([this, updates = std::move(updates)] { take(updates); });
      }) {
    for (const ObjectPtr& object : listing.dump.stored) {
        track({object->kind, object->id(), object});
    }
}

void SchedulingLoop::run() {
    // A writer's thread may be waiting for an answer.
    const absl::Cleanup closeInbox = [this] { inbox_.close(); };
    for (Clock::time_point deadline; !channel_.stop.stop_requested();) {
        inbox_.deliver(std::min(deadline, bindings_.nextDeadline()), channel_.stop);
        bindings_.endWaits();
        if (pause_ || isStale_) {
            deadline = Clock::time_point::max();
            continue;
        }
        const PodPtr pod = queue_.pop();
        deadline = pod ? Clock::time_point() : queue_.nextDeadline();
        if (const auto trace = pod ? judgeNow(*pod) : nullptr) {
            attempt(trace);
        } else if (pod) {
            queue_.retry(*pod);
        }
    }
    withdraw();
}

void SchedulingLoop::take(const std::vector<Update>& updates) {
    if (const Text trouble = watcher_.trouble(); trouble.empty() == isStale_) {
        isStale_ = !isStale_;
        options_.log(isStale_ ? Text::tr("Paused until the watches are back: %1", trouble)
                              : Text::tr("The watches are back"));
    }
    for (const Update& update : updates) {
        cluster_.take(update);
        track(update);
    }
}

void SchedulingLoop::track(const Update& update) {
    if (update.kind != Kind::Pod) {
        return;
    }
    const auto pod = std::static_pointer_cast<const Pod>(update.object);
    const bool isOurs = pod && pod->isWaiting() && !pod->terminating && names_.contains(pod->schedulerName);
    const auto isGone = [&](const Pod& judged) {
        return judged.id() == update.id && (!isOurs || pod->uid() != judged.uid());
    };
    if (pause_ && isGone(pause_->proposal.trace->pod)) {
        withdraw();
    }
    waitingPods_.reject({}, "removed", isGone);
    if (isOurs) {
        queue_.put(pod);
    } else {
        queue_.remove(update.id);
        writes_.dropReport(update.id);
    }
}

std::shared_ptr<Trace> SchedulingLoop::judgeNow(const Pod& pod) {
    const ClusterPtr cluster = cluster_.now();
    const Pod* current = findIfWaiting(*cluster, pod);
    return current == nullptr ? nullptr : scheduler_.judge(cluster, *current);
}

void SchedulingLoop::attempt(const std::shared_ptr<Trace>& trace) {
    if (!admitGroupOf(*trace)) {
        return;
    }
    const bool preempts = trace->outcome == Outcome::Preempts && options_.mayPreempt;
    if (options_.ask && (preempts || (trace->outcome == Outcome::Schedulable && pausesAtPermit_))) {
        propose(trace);
    } else if (trace->outcome == Outcome::Schedulable) {
        startBinding(trace, trace->bestNodes.front());
    } else if (trace->outcome == Outcome::Gated) {
        queue_.markUnschedulable(trace->pod, refusingPlugins(*trace));
    } else if (trace->outcome == Outcome::Error) {
        queue_.retry(trace->pod);
        writes_.reportFailure(trace->pod,
                              {.message = trace->message, .isError = true, .nomination = trace->pod.nominatedNodeName});
    } else if (preempts) {
        preempt(trace);
    } else {
        refuse(trace);
    }
}

bool SchedulingLoop::admitGroupOf(const Trace& trace) {
    // Pod by pod, a gang that cannot start would take the room again and again, ahead of pods that fit.
    const bool isRetry =
        trace.outcome == Outcome::Schedulable && scheduler_.holdsGangOf(trace.pod) && queue_.hasFailed(trace.pod);
    if (trace.outcome == Outcome::Gated || (!isRetry && !hasGroupCycle(scheduler_, *trace.cluster, trace.pod))) {
        return true;
    }
    const Gang gang(*trace.cluster, trace.pod);
    const std::int64_t needed = gang.minimum.value_or(0) - gang.placedCount();
    if (needed <= 0 || waitingPods_.count([&](const Pod& other) { return gang.has(other); }) > 0) {
        return true;
    }
    std::vector<const Pod*> members = gang.waiting();
    std::erase_if(members, [this](const Pod* pod) { return pod->terminating || !names_.contains(pod->schedulerName); });
    const GroupCycle cycle(scheduler_.withoutGangs(), trace.cluster, members, needed, options_.mayPreempt);
    for (const PlacingResult::Step& step : cycle.refusals) {
        const auto [ns, name] = splitKey(step.pod);
        const Pod& member = *trace.cluster->find<Pod>(ns, name);
        queue_.markUnschedulable(member, {});
        if (step.outcome != Outcome::Gated) {
            writes_.reportFailure(member, {.message = step.message, .isError = step.outcome == Outcome::Error});
        }
    }
    return cycle.starts;
}

void SchedulingLoop::startBinding(const std::shared_ptr<Trace>& trace, NodeIndex node) {
    bindings_.start(trace, node);
    if (!scheduler_.holdsGangOf(trace->pod)) {
        return;
    }
    const Gang gang(*trace->cluster, trace->pod);
    if (waitingPods_.count([&](const Pod& other) { return gang.has(other); }) == 1) {
        std::ranges::for_each(gang.waiting(), [this](const Pod* member) { queue_.putFirst(*member); });
    }
}

void SchedulingLoop::propose(const std::shared_ptr<Trace>& trace) {
    std::unique_ptr<BindingCycle> cycle =
        trace->preemption ? nullptr
                          : std::make_unique<BindingCycle>(trace, trace->bestNodes.front(), proposalsWaitingPods_);
    if (const Status status = cycle ? cycle->start() : Status(); status.isFailure()) {
        bindings_.reportRejection(*trace, status);
        return;
    }
    pause_ = {{++proposals_, trace}, std::move(cycle)};
    options_.ask(pause_->proposal);
}

void SchedulingLoop::decide(const ProposalReply& decision) {
    inbox_.post([this, decision] { resume(decision); });
}

void SchedulingLoop::withdraw() {
    if (std::exchange(pause_, std::nullopt)) {
        options_.ask(std::nullopt);
    }
}

/// The cluster went on while the person thought, so the pod is judged again. If what they agreed to no longer
/// holds, they are asked anew.
void SchedulingLoop::resume(const ProposalReply& decision) {
    if (!pause_ || pause_->proposal.serial != decision.serial) {
        return;
    }
    const TracePtr shown = pause_->proposal.trace;
    withdraw();
    if (decision.choice == ProposalReply::Choice::Skip) {
        queue_.setAside(shown->pod);
        return;
    }
    const std::shared_ptr<Trace> trace = isStale_ ? nullptr : judgeNow(shown->pod);
    if (!trace) {
        queue_.retry(shown->pod);
        return;
    }
    const auto node =
        trace->cluster->nodes().find(decision.node.empty() ? shown->nameOf(*shown->selectedNode()) : decision.node);
    if (shown->preemption && victimUids(*trace) == victimUids(*shown)) {
        preempt(trace);
    } else if (!shown->preemption && trace->outcome == Outcome::Schedulable && node &&
               contains(trace->feasible, *node)) {
        startBinding(trace, *node);
    } else {
        options_.log(Text::tr("The cluster changed, so %1 was judged again", trace->pod.key()));
        attempt(trace);
    }
}

void SchedulingLoop::refuse(const TracePtr& trace) {
    const Pod& pod = trace->pod;
    if (trace->preemption) {
        options_.log(Text::tr("%1 would fit by preemption, which is off", pod.key()));
    }
    afterRefusal(*trace, waitingPods_);
    queue_.markUnschedulable(pod, refusingPlugins(*trace));
    const SchedulingFailure failure{.message = trace->message,
                                    .nomination = losesNomination(*trace) ? Symbol() : pod.nominatedNodeName};
    if (trace->postFilterChanges.empty()) {
        writes_.reportFailure(pod, failure);
        return;
    }
    // The message says that the changes were made, so it waits for them.
    writes_.run(
        trace, [trace](ServerWriter& writer) { writePostFilterChanges(*trace, writer); },
        [this, trace, failure](const ServerWriter&, const std::optional<Text>& error) {
            if (error) {
                queue_.retry(trace->pod);
            } else {
                writes_.reportFailure(trace->pod, failure);
            }
        });
}

void SchedulingLoop::preempt(const TracePtr& trace) {
    const Pod& pod = trace->pod;
    const Symbol node = trace->nameOf(*trace->selectedNode());
    std::vector<const Pod*> victims = victimPods(*trace->preemption, trace->preemption->best.front());
    std::erase_if(victims, [&](const Pod* victim) { return waitingPods_.preempt(*victim); });
    std::vector<const Pod*> outranked;
    std::ranges::copy_if(trace->cluster->nominatedPods(), std::back_inserter(outranked), [&](const Pod* other) {
        return other->nominatedNodeName == node && other->priority < pod.priority &&
               names_.contains(other->schedulerName);
    });
    cluster_.assume(revised(pod, pod.document.with({"status", "nominatedNodeName"}, node)));
    queue_.markUnschedulable(pod, refusingPlugins(*trace));
    const auto work = [this, trace, node, victims, outranked](ServerWriter& writer) {
        writePostFilterChanges(*trace, writer);
        writer.reportFailure(trace->pod, {.message = trace->message, .nomination = node});
        if (evict(trace, victims, writer)) {
            std::ranges::for_each(outranked, [&](const Pod* other) { writer.nominate(*other, {}); });
        } else {
            options_.log(Text::tr("The cluster changed, so %1 did not evict all of its victims", trace->pod.key()));
            inbox_.post([this, trace] { queue_.retry(trace->pod); });
        }
    };
    writes_.run(trace, work, [this, trace](const ServerWriter& writer, const std::optional<Text>& error) {
        cluster_.settle(trace->pod, writer.writtenVersionOf(trace->pod));
        if (error) {
            queue_.retry(trace->pod);
        }
    });
}

bool SchedulingLoop::evict(const TracePtr& trace, std::span<const Pod* const> victims, ServerWriter& writer) {
    std::size_t evicted = 0;
    for (const Pod* victim : victims) {
        const auto isNeeded = [&] {
            return !isStale_ && isEvictionNeeded(scheduler_, *cluster_.now(), *trace, *victim, evicted > 0);
        };
        evicted += writer.preempt(*victim, trace->pod, [&] { return inbox_.ask(isNeeded); }) ? 1 : 0;
    }
    return evicted == victims.size();
}

} // namespace schedscope
