#include "workspace/scheduling/Binder.h"

#include "diagnosis/Diagnosis.h"
#include "diagnosis/NodeQuestion.h"
#include "framework/BindingCycle.h"
#include "kube/ServerWriter.h"
#include "model/Fields.h"
#include "simulation/Judge.h"
#include "workspace/LiveSource.h"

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

} // namespace

void refuseUnlessLive(const Settings& settings) {
    if (!settings.files.empty() || settings.isWhatIf()) {
        throw Error(Text::tr("nothing is bound from a snapshot or a what-if, as they are not the cluster as it is"));
    }
}

void refuseUnlessComplete(const Cluster& cluster) {
    if (const Coverage& coverage = cluster.coverage();
        !coverage.has(Kind::Node) || !coverage.has(Kind::Pod) || coverage.podNamespaces) {
        throw Error(
            Text::tr("binding needs to list all nodes and all pods (403). Ask for the role schedscope-scheduler."));
    }
}

BindResult bindPod(Settings settings, const BindRequest& request, const std::function<void(const Text&)>& log,
                   const Progress& progress) {
    refuseUnlessLive(settings);
    settings.schedulerName = settings.schedulerName.empty() ? customScheduler : settings.schedulerName;
    const auto client = connectTo(settings, ApiClient::Access::ReadWrite);
    BindResult result{
        Workspace::of(Listing::take(*client, kindsForScheduling(), settings.ns, progress).dump, settings)};
    const Workspace& workspace = result.workspace;
    refuseUnlessComplete(*workspace.cluster);
    BindRequest placed = request;
    placed.pod.first = request.pod.first.empty() ? settings.ns : request.pod.first;
    const Pod& pod = waitingPod(*workspace.cluster, placed);
    result.pod = pod.key();
    const std::shared_ptr<Trace> trace = judge(*workspace.scheduler, workspace.cluster, pod);
    const NodeIndex node = chooseNode(*trace, request.node);
    result.node = trace->nameOf(node);
    result.overridden = objectionsTo(*trace, node);
    if (!result.overridden.empty() && !request.isForced) {
        throw NeedsForce(Text::join(result.overridden, " "));
    }

    WriteChannel channel(*client, workspace.configuration["clientConnection"], [&](const Text& what) {
        result.writes.push_back(what);
        if (log) {
            log(what);
        }
    });
    channel.isDryRun = request.isDryRun;
    channel.whileWaiting = [&] {
        if (progress) {
            progress(1);
        }
    };
    bindJudgedPod(trace, node, channel);
    return result;
}

void bindJudgedPod(const std::shared_ptr<Trace>& trace, NodeIndex node, WriteChannel& channel) {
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
    if (status.isFailure()) {
        const Step& step = trace->steps.back();
        throw Error(Text::tr("%1 was not bound, as %2 failed at %3: %4", trace->pod.key(), step.plugin,
                             nameOf(step.point), status.reason));
    }
    writer.reportScheduled(trace->pod, cycle.nodeName());
}

} // namespace schedscope
