#include "workspace/scheduling/Binder.h"

#include "diagnosis/Diagnosis.h"
#include "diagnosis/NodeQuestion.h"
#include "framework/BindingCycle.h"
#include "kube/ServerWriter.h"
#include "model/Fields.h"
#include "model/Gang.h"
#include "simulation/Judge.h"
#include "workspace/scheduling/AssumedCluster.h"
#include "workspace/scheduling/Inbox.h"
#include "workspace/scheduling/WriteConnection.h"

namespace schedscope {
namespace {

const Pod& waitingPod(const Cluster& cluster, const BindRequest& request) {
    const Pod* pod = cluster.find<Pod>(request.pod.first, request.pod.second);
    if (pod == nullptr) {
        throw Error(Text::tr("there is no pod %1 in the namespace %2", request.pod.second, request.pod.first));
    }
    if (!request.uid.empty() && pod->uid() != request.uid) {
        throw Error(Text::tr("%1 was deleted and created again", pod->key()));
    }
    if (!pod->isWaiting() || pod->terminating) {
        throw Error(pod->nodeName.empty() ? Text::tr("%1 has ended or is being deleted", pod->key())
                                          : Text::tr("%1 is bound to %2 already", pod->key(), pod->nodeName));
    }
    return *pod;
}

NodeIndex chooseNode(const Trace& trace, const Symbol& wanted) {
    for (const Step& step : trace.steps) {
        if (step.point == Point::PreEnqueue && step.status.isFailure()) {
            throw Error(Text::tr("%1 cannot be bound yet: %2", trace.pod.key(), step.status.detail));
        }
    }
    if (trace.cycleOutcome == Outcome::Error || (wanted.empty() && trace.bestNodes.empty())) {
        throw Error(Text::tr("%1 has no node to go to: %2", trace.pod.key(), trace.cycleMessage));
    }
    return wanted.empty() ? trace.bestNodes.front() : nodeNamed(*trace.cluster, wanted);
}

std::vector<Text> objectionsTo(const Trace& trace, NodeIndex node) {
    std::vector<Text> objections;
    if (trace.outcome == Outcome::NoProfile) {
        objections.push_back(Text::tr("%1 names another scheduler, %2.", trace.pod.key(), trace.pod.schedulerName));
    }
    if (const auto gang =
            trace.pod.gangApi == GangApi::None ? std::nullopt : std::optional(Gang(*trace.cluster, trace.pod));
        gang && gang->placedCount() + 1 < gang->minimum) {
        objections.push_back(Text::tr("Its gang needs %1 together.", podsText(gang->minimum.value_or(0))));
    }
    if (!contains(trace.feasible, node)) {
        objections.push_back(NodeQuestion(trace, trace.nameOf(node)).answer);
    }
    for (const ExtenderConfig& extender : trace.configuration->extenders) {
        if (extender.isInterestedIn(trace.pod) && trace.extenders.empty()) {
            objections.push_back(Text::tr("%1 was not called.", extender.name()));
        }
    }
    return objections;
}

/// Takes a cycle that waits in PreBind to its end.
Status finishOnWatch(BindingCycle& cycle, ServerWriter& writer, Listing& listing, WriteChannel& channel) {
    const Cluster& judged = *cycle.trace()->cluster;
    AssumedCluster cluster(judged, [](auto&&...) {});
    std::ranges::for_each(cycle.assumedReservations(), [&](const ObjectPtr& assumed) { cluster.assume(assumed); });
    for (const Object* reserved : cycle.reservedObjects()) {
        cluster.settle(*reserved, writer.writtenVersionOf(*reserved));
    }
    Inbox inbox;
    const Watcher watcher(channel.client, listing, [&](std::vector<Update> updates) {
        inbox.post([&cluster, updates = std::move(updates)] {
            std::ranges::for_each(updates, [&](const Update& update) { cluster.take(update); });
        });
    });
    Status status{Code::Wait, {}, {}};
    while (status.code == Code::Wait) {
        inbox.deliver(std::min(Clock::now() + std::chrono::seconds(1), cycle.preBindDeadline()), channel.stop);
        pauseFor({}, channel.stop);
        channel.whileWaiting();
        status = cycle.checkPreBind(*cluster.now(), Clock::now());
        if (status.isSuccess()) {
            status = cycle.finish(writer);
        } else if (const Text trouble = watcher.trouble(); status.isFailure() && !trouble.empty()) {
            status.reason = Text::tr("%1, while the cluster could not be watched: %2", status.reason, trouble).str();
        }
    }
    return status;
}

} // namespace

void refuseUnlessComplete(const Cluster& cluster) {
    if (const Coverage& coverage = cluster.coverage();
        !coverage.has(Kind::Node) || !coverage.has(Kind::Pod) || coverage.podNamespaces) {
        throw Error(
            Text::tr("binding needs to list all nodes and all pods (403). Ask for the role schedscope-scheduler."));
    }
}

BindResult bindPod(Settings settings, const BindRequest& request, const std::function<void(const Text&)>& log,
                   const Progress& progress) {
    settings.schedulerName = settings.schedulerName.empty() ? customScheduler : settings.schedulerName;
    const auto note = [&](const Text& what) {
        if (log) {
            log(what);
        }
    };
    const WriteConnection connection(std::move(settings), note);
    const Symbol& ns = connection.settings().ns;
    Listing listing = Listing::take(connection.client(), kindsForScheduling(), ns, progress);
    BindResult result{connection.workspaceOf(listing.dump)};
    const Workspace& workspace = result.workspace;
    refuseUnlessComplete(*workspace.cluster);
    BindRequest placed = request;
    placed.pod.first = request.pod.first.empty() ? ns : request.pod.first;
    const Pod& pod = waitingPod(*workspace.cluster, placed);
    result.pod = pod.key();
    // No other member comes to Permit here.
    const std::shared_ptr<Trace> trace = judge(workspace.scheduler->withoutGangs(), workspace.cluster, pod);
    const NodeIndex node = chooseNode(*trace, request.node);
    result.node = trace->nameOf(node);
    result.overridden = objectionsTo(*trace, node);
    if (!result.overridden.empty() && !request.isForced) {
        throw NeedsForce(Text::join(result.overridden, " "));
    }

    WriteChannel channel(connection.client(), workspace.configuration["clientConnection"], [&](const Text& what) {
        result.writes.push_back(what);
        note(what);
    });
    channel.isDryRun = request.isDryRun;
    channel.whileWaiting = [&] {
        if (progress) {
            progress(1);
        }
    };
    bindJudgedPod(trace, node, listing, channel);
    return result;
}

void bindJudgedPod(const std::shared_ptr<Trace>& trace, NodeIndex node, Listing& listing, WriteChannel& channel) {
    WaitingPods waitingPods;
    BindingCycle cycle(trace, node, waitingPods);
    Status status = cycle.start();
    while (status.code == Code::Wait) {
        pauseFor(std::chrono::milliseconds(100), channel.stop);
        channel.whileWaiting();
        status = cycle.checkPermit(Clock::now());
    }
    ServerWriter writer(channel);
    status = status.isFailure() ? status : cycle.finish(writer);
    if (status.code == Code::Wait) {
        status = finishOnWatch(cycle, writer, listing, channel);
    }
    if (status.isFailure()) {
        const Step& step = trace->steps.back();
        throw Error(Text::tr("%1 was not bound, as %2 failed at %3: %4", trace->pod.key(), step.plugin,
                             nameOf(step.point), status.reason));
    }
    writer.reportScheduled(trace->pod, cycle.nodeName());
}

} // namespace schedscope
