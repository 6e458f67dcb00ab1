#include "workspace/scheduling/SchedulingLoop.h"

#include "diagnosis/Ranking.h"
#include "model/Fields.h"
#include "workspace/scheduling/Requeueing.h"

#include <fmt/format.h>

namespace schedscope {
namespace {

/// A Binding's answer has no resourceVersion, so the pod stays assumed until the watch shows it bound.
constexpr std::uint64_t untilBound = std::numeric_limits<std::uint64_t>::max();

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

/// The cluster's present version of a pod. Null if it has gone, was created anew, or has a node.
const Pod* findIfWaiting(const Cluster& cluster, const Pod& pod) {
    const Pod* current = cluster.find<Pod>(pod.ns, pod.name);
    return current != nullptr && current->uid() == pod.uid() && current->isWaiting() ? current : nullptr;
}

} // namespace

void Inbox::post(std::function<void()> message) {
    const std::lock_guard lock(mutex_);
    messages_.push_back(std::move(message));
    posted_.notify_one();
}

void Inbox::deliver(Clock::time_point deadline, const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    posted_.wait_until(lock, stop, std::min(deadline, Clock::now() + std::chrono::hours(1)),
                       [this] { return !messages_.empty(); });
    const auto messages = std::exchange(messages_, {});
    lock.unlock();
    std::ranges::for_each(messages, [](const auto& message) { message(); });
}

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
               }),
      watcher_(channel.client, listing, [this](std::vector<Update> updates) {
          inbox_.post([this, updates = std::move(updates)] { take(updates); });
      }) {
    for (const ObjectPtr& object : listing.dump.stored) {
        track({object->kind, object->id(), object});
    }
}

void SchedulingLoop::run() {
    for (Clock::time_point deadline; !channel_.stop.stop_requested();) {
        inbox_.deliver(std::min(deadline, waitingPods_.nextDeadline()), channel_.stop);
        endWaits();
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
    if (!atPermit_.empty()) {
        waitingPods_.reject({}, "removed", isGone);
    }
    if (isOurs) {
        queue_.put(pod);
    } else {
        queue_.remove(update.id);
    }
}

std::shared_ptr<Trace> SchedulingLoop::judgeNow(const Pod& pod) const {
    const ClusterPtr cluster = cluster_.now();
    const Pod* current = findIfWaiting(*cluster, pod);
    return current == nullptr ? nullptr : scheduler_.judge(cluster, *current);
}

void SchedulingLoop::attempt(const std::shared_ptr<Trace>& trace) {
    const bool preempts = trace->outcome == Outcome::Preempts && options_.mayPreempt;
    if (options_.ask && (preempts || (trace->outcome == Outcome::Schedulable && pausesAtPermit_))) {
        propose(trace);
    } else if (trace->outcome == Outcome::Schedulable) {
        reserve(trace, trace->bestNodes.front());
    } else if (trace->outcome == Outcome::Gated) {
        queue_.markUnschedulable(trace->pod, refusingPlugins(*trace));
    } else if (trace->outcome == Outcome::Error) {
        reportError(trace, trace->message);
    } else {
        refuse(trace, preempts);
    }
}

void SchedulingLoop::propose(const std::shared_ptr<Trace>& trace) {
    std::unique_ptr<BindingCycle> cycle =
        trace->preemption ? nullptr
                          : std::make_unique<BindingCycle>(trace, trace->bestNodes.front(), proposalsWaitingPods_);
    if (const Status status = cycle ? cycle->start() : Status(); status.isFailure()) {
        reportRejection(trace, status);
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
        refuse(trace, true);
    } else if (!shown->preemption && trace->outcome == Outcome::Schedulable && node &&
               contains(trace->feasible, *node)) {
        reserve(trace, *node);
    } else {
        options_.log(Text::tr("The cluster changed, so %1 was judged again", trace->pod.key()));
        attempt(trace);
    }
}

void SchedulingLoop::reserve(const std::shared_ptr<Trace>& trace, NodeIndex node) {
    AssumedCycle assumed{std::make_shared<BindingCycle>(trace, node, waitingPods_), {}};
    const Status status = assumed.cycle->start();
    if (status.isFailure()) {
        reportRejection(trace, status);
        return;
    }
    for (const ObjectPtr& object : assumed.cycle->assumedReservations()) {
        cluster_.assume(object);
        assumed.reserved.push_back(trace->cluster->find(object->kind, object->ns, object->name));
    }
    cluster_.assume(assumed.cycle->assumedPod());
    if (status.code == Code::Wait) {
        options_.log(Text::tr("%1 waits at Permit, reserved on %2", trace->pod.key(), trace->nameOf(node)));
        atPermit_.push_back(std::move(assumed));
    } else {
        bind(assumed);
    }
}

void SchedulingLoop::endWaits() {
    for (AssumedCycle& assumed : std::exchange(atPermit_, {})) {
        const Status status = assumed.cycle->checkPermit(Clock::now());
        if (status.code == Code::Wait) {
            atPermit_.push_back(std::move(assumed));
        } else if (status.isSuccess()) {
            bind(assumed);
        } else {
            std::ranges::for_each(assumed.reserved, [&](const Object* object) { cluster_.settle(*object, 0); });
            cluster_.settle(assumed.cycle->trace()->pod, 0);
            reportRejection(assumed.cycle->trace(), status);
        }
    }
}

void SchedulingLoop::bind(const AssumedCycle& assumed) {
    const TracePtr trace = assumed.cycle->trace();
    const auto work = [trace, cycle = assumed.cycle](ServerWriter& writer) {
        if (const Status status = cycle->finish(writer); status.isFailure()) {
            const Step& step = trace->steps.back();
            throw Error(fmt::format(R"(running {} plugin "{}": {})", nameOf(step.point), step.plugin, status.reason));
        }
        writer.reportScheduled(trace->pod, cycle->nodeName());
    };
    write(assumed.reserved.empty() ? quickWrites_ : slowWrites_, trace, work,
          [this, trace, reserved = assumed.reserved](const ServerWriter& writer, const std::optional<Text>& error) {
              for (const Object* object : reserved) {
                  cluster_.settle(*object, writer.writtenVersionOf(*object));
              }
              cluster_.settle(trace->pod, error ? 0 : untilBound);
              if (error) {
                  reportError(trace, error->str());
              }
          });
}

void SchedulingLoop::reportRejection(const TracePtr& trace, const Status& status) {
    if (status.code == Code::Error) {
        reportError(trace, status.reason);
        return;
    }
    queue_.markUnschedulable(trace->pod, {trace->steps.back().plugin});
    // The pod may have changed or gone while it waited, and the write names its resourceVersion.
    const ClusterPtr cluster = cluster_.now();
    const Pod* pod = findIfWaiting(*cluster, trace->pod);
    if (pod == nullptr) {
        return;
    }
    const auto work = [cluster, pod, message = rejectionMessage(status)](ServerWriter& writer) {
        writer.reportFailure(*pod, false, message, {});
    };
    write(quickWrites_, trace, work, [this, trace](const ServerWriter&, const std::optional<Text>& error) {
        if (error) {
            queue_.retry(trace->pod);
        }
    });
}

void SchedulingLoop::refuse(const TracePtr& trace, bool preempts) {
    const Pod& pod = trace->pod;
    const Symbol keptNomination = losesNomination(*trace) ? Symbol() : pod.nominatedNodeName;
    const Symbol nomination = preempts ? trace->nameOf(*trace->selectedNode()) : keptNomination;
    std::vector<const Pod*> outranked;
    std::vector<const Pod*> victims;
    if (preempts) {
        for (const Pod* victim : victimPods(*trace->preemption, trace->preemption->best.front())) {
            if (!waitingPods_.preempt(*victim)) {
                victims.push_back(victim);
            }
        }
        std::ranges::copy_if(trace->cluster->nominatedPods(), std::back_inserter(outranked), [&](const Pod* other) {
            return other->nominatedNodeName == nomination && other->priority < pod.priority &&
                   names_.contains(other->schedulerName);
        });
        cluster_.assume(revised(pod, pod.document.with({"status", "nominatedNodeName"}, nomination)));
    } else if (trace->preemption) {
        options_.log(Text::tr("%1 would fit by preemption, which is off", pod.key()));
    }
    queue_.markUnschedulable(pod, refusingPlugins(*trace));
    const auto work = [trace, nomination, victims, outranked](ServerWriter& writer) {
        writer.reportFailure(trace->pod, false, trace->message, nomination);
        std::ranges::for_each(victims, [&](const Pod* victim) { writer.preempt(*victim, trace->pod); });
        std::ranges::for_each(outranked, [&](const Pod* other) { writer.clearNomination(*other); });
    };
    write(quickWrites_, trace, work,
          [this, trace, preempts](const ServerWriter& writer, const std::optional<Text>& error) {
              if (preempts) {
                  cluster_.settle(trace->pod, writer.writtenVersionOf(trace->pod));
              }
              if (error) {
                  queue_.retry(trace->pod);
              }
          });
}

void SchedulingLoop::reportError(const TracePtr& trace, const std::string& message) {
    queue_.retry(trace->pod);
    write(
        quickWrites_, trace,
        [trace, message](ServerWriter& writer) {
            writer.reportFailure(trace->pod, true, message, trace->pod.nominatedNodeName);
        },
        [](auto&&...) {});
}

void SchedulingLoop::write(TaskPool& pool, const TracePtr& trace, std::function<void(ServerWriter&)> work,
                           std::function<void(const ServerWriter&, const std::optional<Text>&)> then) {
    queue_.setBusy(trace->pod, true);
    pool.post([this, trace, work = std::move(work), then = std::move(then)] {
        ServerWriter writer(channel_);
        std::optional<Text> failure;
        try {
            work(writer);
        } catch (const Error& error) {
            options_.log(Text::tr("Failed for %1: %2", trace->pod.key(), *(failure = error.text())));
        } catch (const Cancelled&) {
            return;
        }
        inbox_.post([this, trace, then, writer, failure] {
            queue_.setBusy(trace->pod, false);
            then(writer, failure);
        });
    });
}

} // namespace schedscope
