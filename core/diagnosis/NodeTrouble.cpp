#include "diagnosis/NodeTrouble.h"

#include "diagnosis/KubeletCause.h"
#include "diagnosis/NodePhrases.h"
#include "diagnosis/Remedy.h"
#include "model/Conditions.h"
#include "model/Names.h"
#include "model/Strings.h"
#include "model/TaintMeaning.h"

namespace schedscope {

namespace {

struct KnownTaint {
    /// The key, or its end.
    std::string_view key;
    CauseCode code;
    /// Follows "is" or "are".
    Text state;
    /// The node's condition that goes with it.
    std::string_view condition;
    Text whoSetsIt;
    Text remedy;
    /// How the names of the pods that clear it start.
    std::string_view agents = {};
};

/// The gravest first.
std::span<const KnownTaint> knownTaints() {
    using enum CauseCode;
    static const Text byLifecycle = Text::tr("The node controller sets it from the kubelet's report, and clears it.");
    static const Text byAutoscaler = Text::tr("An autoscaler sets it on a node that it is about to remove.");
    static const Text replace = Text::tr("Wait for the replacement, or find out why none comes");
    static const KnownTaint all[] = {
        {"node.kubernetes.io/unreachable", NodeNotReady, Text::tr("unreachable"), "Ready",
         Text::tr("The node controller sets it when the kubelet falls silent, and clears it when that reports again."),
         Text::tr("Bring back the machine or its kubelet")},
        {"node.kubernetes.io/out-of-service", NodeNotReady, Text::tr("out of service"), "Ready",
         Text::tr("An administrator sets it on a node that is down, and must clear it."),
         Text::tr("Bring back the machine, and then take the taint off")},
        {"node.cloudprovider.kubernetes.io/shutdown", NodeNotReady, Text::tr("shut down"), "Ready",
         Text::tr("The cloud controller sets it while the machine is off."), Text::tr("Start the machine")},
        {"node.kubernetes.io/not-ready", NodeNotReady, Text::tr("NotReady"), "Ready", byLifecycle,
         Text::tr("Mend what the kubelet reports")},
        {"node.kubernetes.io/network-unavailable", NodeNotReady, Text::tr("without a network"), "NetworkUnavailable",
         Text::tr("The network plugin or the cloud's route controller clears it."),
         Text::tr("Mend the network plugin, or the cloud's routes")},
        {"node.kubernetes.io/disk-pressure", NodePressure, Text::tr("short of disk space"), "DiskPressure", byLifecycle,
         Text::tr("Free or enlarge the node's disk: look at images, logs and emptyDir volumes")},
        {"node.kubernetes.io/memory-pressure", NodePressure, Text::tr("short of memory"), "MemoryPressure", byLifecycle,
         Text::tr("Free memory on the node: look for pods that use more than they request")},
        {"node.kubernetes.io/pid-pressure", NodePressure, Text::tr("short of process IDs"), "PIDPressure", byLifecycle,
         Text::tr("Stop whatever leaks processes on the node")},
        {"node.cloudprovider.kubernetes.io/uninitialized", NodeUninitialized,
         Text::tr("waiting for the cloud controller"), "",
         Text::tr("The kubelet sets it under --cloud-provider=external, and the cloud controller manager clears it."),
         Text::tr("Install or mend the cloud controller manager")},
        {"node.cluster.x-k8s.io/uninitialized", NodeUninitialized, Text::tr("waiting for Cluster API"), "",
         Text::tr("Cluster API sets it, and clears it once it has matched the node to its Machine."),
         Text::tr("Check that the node's providerID equals its Machine's")},
        {"karpenter.sh/unregistered", NodeUninitialized, Text::tr("waiting for Karpenter"), "",
         Text::tr("Karpenter sets it, and clears it once it has matched the node to its NodeClaim."),
         Text::tr("Check that Karpenter runs, and read its log"), "karpenter"},
        {"cilium.io/agent-not-ready", NodeUninitialized, Text::tr("waiting for Cilium"), "",
         Text::tr("A node starts with this taint, and Cilium clears it once its agent runs there."),
         Text::tr("Get the Cilium agent running on the node"), "cilium"},
        {"not-ready", NodeUninitialized, Text::tr("waiting for an agent"), "",
         Text::tr("A node starts with this taint, and the agent that it names clears it."),
         Text::tr("Get the agent that the taint names running on the node")},
        {"ToBeDeletedByClusterAutoscaler", Cordoned, Text::tr("being removed"), "", byAutoscaler, replace},
        {"karpenter.sh/disrupted", Cordoned, Text::tr("being removed"), "", byAutoscaler, replace},
        {"karpenter.sh/disruption", Cordoned, Text::tr("being removed"), "", byAutoscaler, replace},
    };
    return all;
}

const KnownTaint* findKnown(const Taint& taint) {
    const auto all = knownTaints();
    const auto found =
        std::ranges::find_if(all, [&](const KnownTaint& each) { return taint.key.view().ends_with(each.key); });
    return found == all.end() ? nullptr : &*found;
}

bool isCordonTaint(const Taint& taint) {
    return taint.key == "node.kubernetes.io/unschedulable";
}

/// A kubelet wraps the error in several layers, and the innermost says what is wrong.
std::string innermostOf(std::string_view message) {
    const std::size_t colon = message.rfind(": ");
    return abridged(colon == std::string_view::npos ? message : message.substr(colon + 2));
}

Text stateText(const NodePhrases& nodes, const Text& state) {
    return nodes.isOne() ? Text::tr("%1 is %2", nodes.subject(), state) : Text::tr("%1 are %2", nodes.subject(), state);
}

} // namespace

std::optional<Cause> causeBehindTaint(const Cluster& cluster, NodeSpan nodes, const Taint& taint) {
    if (isCordonTaint(taint)) {
        return causeOfCordon(cluster, nodes);
    }
    const KnownTaint* known = findKnown(taint);
    if (known == nullptr) {
        return std::nullopt;
    }
    const Node& node = cluster.nodes()[nodes.front()];
    const Document& condition = conditionOf(node, known->condition);
    const bool confirms = (condition["status"].text() == "True") != (known->condition == "Ready");
    const std::string_view message = confirms ? condition["message"].text() : "";
    const Text state = stateText({cluster.nodes(), nodes}, known->state);

    Cause cause{known->code, message.empty() || known->code == CauseCode::NodePressure
                                 ? Text::tr("%1.", state)
                                 : Text::tr("%1: \"%2\".", state, innermostOf(message))};
    cause.rootedIn(taint.key.str()).link(node, Text::tr("It has the taint %1. %2", taint.str(), known->whoSetsIt));
    if (!message.empty()) {
        cause.link(node, Text::tr("%1 is %2: %3", known->condition, condition["status"].text(), message));
    }
    const std::string lower = lowercased(message);
    if (hasPart(lower, "cni") || hasPart(lower, "network plugin") || hasPart(lower, "networkpluginnotready")) {
        followAgent(cause.note(Text::tr("No network plugin is working there.")), cluster,
                    "calico-node cilium kube-flannel weave-net aws-node antrea-agent kindnet kube-router");
        return cause.advise(Text::tr("Install a network plugin (CNI), or mend the one that is there"),
                            kubectl({"get", "daemonsets"}, {}, {"-A", "-o", "wide"}));
    }
    followAgent(cause, cluster, known->agents);
    return cause.advise(known->remedy, kubectl({"describe", "node", node.name.str()}));
}

Cause causeOfCordon(const Cluster& cluster, NodeSpan nodes) {
    return Cause{CauseCode::Cordoned, Text::tr("%1.", stateText({cluster.nodes(), nodes}, Text::tr("cordoned")))}
        .rootedIn("cordon")
        .link(cluster.nodes()[nodes.front()],
              Text::tr("It is cordoned, as kubectl cordon, a drain or an upgrade leaves a node."));
}

const Taint* gravestTaint(const Node& node, std::span<const Toleration> tolerations) {
    const auto rankOf = [](const Taint& taint) {
        const KnownTaint* known = findKnown(taint);
        const std::ptrdiff_t unknown = std::ssize(knownTaints());
        return known != nullptr                              ? known - knownTaints().data()
               : meaningOf(taint) == TaintMeaning::Condition ? unknown
                                                             : unknown + 1;
    };
    const Taint* gravest = nullptr;
    for (const Taint& taint : node.taints) {
        if (taint.blocksScheduling() && !isTolerated(taint, tolerations) &&
            (gravest == nullptr || rankOf(taint) < rankOf(*gravest))) {
            gravest = &taint;
        }
    }
    return gravest;
}

Cause causeOfNode(const Cluster& cluster, NodeIndex node) {
    const Node& own = cluster.nodes()[node];
    const Taint* taint = gravestTaint(own, {});
    if (auto cause = taint == nullptr ? std::nullopt : causeBehindTaint(cluster, {&node, 1}, *taint)) {
        return *cause;
    }
    if (own.unschedulable) {
        return causeOfCordon(cluster, {&node, 1});
    }
    const auto freeOf = [&](const Symbol& resource) {
        const std::int64_t free =
            cluster.nodes().allocatable(resource)[node] - cluster.occupancy().requested(resource)[node];
        return formatAmount(resource, std::max<std::int64_t>(free, 0));
    };
    Cause cause = taint == nullptr ? Cause{CauseCode::Fits, Text::tr("%1 takes pods.", own.name)}
                                   : Cause{CauseCode::Taint,
                                           Text::tr("%1 takes only pods that tolerate %2.", own.name, taint->str())};
    return cause.note(Text::tr("It runs %1, and has %2 cpu and %3 memory free.",
                               podsText(cluster.occupancy().residents(node).size()), freeOf(names::cpu),
                               freeOf(names::memory)));
}

} // namespace schedscope
