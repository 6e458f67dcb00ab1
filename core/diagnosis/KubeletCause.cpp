#include "diagnosis/KubeletCause.h"

#include "diagnosis/NodeTrouble.h"
#include "diagnosis/Remedy.h"
#include "model/Conditions.h"
#include "model/Storage.h"
#include "model/Strings.h"

namespace schedscope {

namespace {

struct KubeletReport {
    std::string_view reason;
    std::string_view message;

    bool isVague() const { return reason.empty() || reason == "ContainerCreating" || reason == "PodInitializing"; }
};

/// A container's own reason, unless that only says that the pod is being set up and an event says more.
KubeletReport reportOn(const Cluster& cluster, const Pod& pod) {
    const Document& status = pod.document["status"];
    KubeletReport report{status["reason"].text(), status["message"].text()};
    for (const char* list : {"containerStatuses", "initContainerStatuses"}) {
        for (const Document& container : status[list].items()) {
            const Document& waiting = container["state"]["waiting"];
            if (waiting.has("reason") && (report.reason.empty() || waiting["reason"].text() != "PodInitializing")) {
                report = {waiting["reason"].text(), waiting["message"].text()};
            }
        }
    }
    const Event* event =
        newestEvent(cluster, pod, {"FailedMount", "FailedAttachVolume", "FailedCreatePodSandBox", "Failed"});
    return event != nullptr && report.isVague() ? KubeletReport{event->reason, event->message} : report;
}

/// Empty unless the pod or its image is for another operating system or architecture than the node's.
Text describeWrongPlatform(const Cluster& cluster, const Pod& pod, const Node& node, std::string_view message) {
    const auto labelOf = [&](const char* key) { return node.document["metadata"]["labels"][key].text(); };
    const std::string_view system = labelOf("kubernetes.io/os");
    std::string said(message);
    for (const Event* event : cluster.byIndex<Event>(pod.name)) {
        said += event->ns == pod.ns ? event->message : "";
    }
    const std::string_view wanted =
        pod.document["spec"]["os"]["name"].text(pod.document["spec"]["nodeSelector"]["kubernetes.io/os"].text());
    if (hasPart(said, "exec format error") || hasPart(said, "no match for platform") ||
        hasPart(said, "no matching manifest") || hasPart(said, "cannot be used on this platform")) {
        return Text::tr("Its image is not built for %1/%2, which %3 runs.", system, labelOf("kubernetes.io/arch"),
                        node.name);
    }
    if (!wanted.empty() && !system.empty() && wanted != system) {
        return Text::tr("It is a %1 pod, and %2 runs %3.", wanted, node.name, system);
    }
    return wanted.empty() && system == "windows"
               ? Text::tr("%1 runs Windows, and the pod does not ask for an operating system.", node.name)
               : Text();
}

/// Only a scheduler chooses the node for a claim that waits for its first pod, and a nodeName goes past it.
const VolumeClaim* claimAwaitingScheduler(const Cluster& cluster, const Pod& pod) {
    for (const ClaimedVolume& volume : pod.claimedVolumes) {
        const auto* claim = cluster.find<VolumeClaim>(pod.ns, volume.claim);
        const auto* storageClass = claim == nullptr ? nullptr : cluster.find<StorageClass>(claim->storageClass);
        if (storageClass != nullptr && storageClass->waitsForConsumer && claim->volumeName.empty() &&
            !claim->selectedNode) {
            return claim;
        }
    }
    return nullptr;
}

} // namespace

Cause causeOnNode(const Cluster& cluster, const Pod& pod) {
    const auto [reason, message] = reportOn(cluster, pod);
    const bool runs = pod.document["status"]["phase"].text() == "Running";
    Cause cause{CauseCode::NotStarting, !reason.empty() ? Text::tr("It has a node, but the kubelet reports %1.", reason)
                                        : runs          ? Text::tr("It runs on %1, but is not ready.", pod.nodeName)
                                               : Text::tr("It has a node, but the kubelet has not started it.")};
    cause.link(pod, Text::join({Text::tr("It is on %1", pod.nodeName), reason, message}, ": "));

    const auto index = cluster.nodes().find(pod.nodeName);
    const Text platform = index ? describeWrongPlatform(cluster, pod, cluster.nodes()[*index], message) : Text();
    if (!index && !cluster.nodes().byName().empty() && reason.empty() && !runs) {
        cause.headline = Text::tr("It names the node %1, which is not there.", pod.nodeName);
    } else if (const VolumeClaim* claim = runs ? nullptr : claimAwaitingScheduler(cluster, pod)) {
        cause.headline = Text::tr("Its nodeName skips the scheduler, so its claim %1 is never bound.", claim->name);
        return cause.link(*claim, Text::tr("It waits for a scheduler to choose a node."))
            .advise(Text::tr("Replace its nodeName with a nodeSelector for kubernetes.io/hostname"));
    } else if (!platform.empty()) {
        cause.link(cluster.nodes()[*index], platform)
            .advise(Text::tr("Select the image's kubernetes.io/os and kubernetes.io/arch, or build it for this node"));
    } else if (const Cause ofNode = index ? causeOfNode(cluster, *index) : Cause();
               ofNode.code == CauseCode::NodeNotReady) {
        cause.note(ofNode.headline).follow(ofNode);
    }
    cause.note(platform.empty() && !message.empty() ? Text::tr("It says \"%1\".", abridged(message, 110)) : platform);
    cause.note(Text::tr("Scheduling is done."));
    if (cause.advice.empty()) {
        const bool crashes = reason == "CrashLoopBackOff";
        cause.advise(crashes ? Text::tr("Read the log of its last run") : Text::tr("Read the kubelet's events"),
                     crashes ? kubectl({"logs", pod.name.str()}, pod.ns, {"--all-containers", "--previous"})
                             : kubectl({"describe", "pod", pod.name.str()}, pod.ns));
    }
    return cause;
}

void followAgent(Cause& cause, const Cluster& cluster, std::string_view words) {
    const std::vector<std::string_view> starts = split(words, ' ');
    const Pod* agent = nullptr;
    if (starts.empty()) {
        return;
    }
    cluster.forEach(Kind::Pod, [&](const ObjectPtr& object) {
        const auto& pod = static_cast<const Pod&>(*object);
        if (std::ranges::any_of(starts, [&](std::string_view word) { return pod.name.view().starts_with(word); }) &&
            !pod.finished && !isReady(pod) && isFailing(cluster, pod) && (agent == nullptr || precedes(&pod, agent))) {
            agent = &pod;
        }
    });
    if (agent != nullptr) {
        const auto [reason, message] = reportOn(cluster, *agent);
        cause.note(Text::tr("The pod %1 fails with %2.", agent->key(), reason))
            .link(*agent, Text::join({reason, message}, ": "))
            .advise(Text::tr("Get %1 running", agent->key()),
                    kubectl({"describe", "pod", agent->name.str()}, agent->ns));
    }
}

bool isFailing(const Cluster& cluster, const Pod& pod) {
    return !reportOn(cluster, pod).isVague();
}

} // namespace schedscope
