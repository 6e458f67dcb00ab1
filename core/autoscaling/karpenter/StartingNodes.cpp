#include "autoscaling/karpenter/StartingNodes.h"

#include "admission/Daemons.h"
#include "autoscaling/Launches.h"
#include "autoscaling/karpenter/TypeChoice.h"
#include "model/Conditions.h"
#include "model/Fields.h"
#include "model/Names.h"
#include "model/Requests.h"

namespace schedscope::autoscaling {
namespace {

bool passesWhileStarting(const Taint& taint, const NodeClaim& claim) {
    constexpr std::string_view passing[] = {"node.kubernetes.io/not-ready", "node.kubernetes.io/unreachable",
                                            "node.cloudprovider.kubernetes.io/uninitialized",
                                            "karpenter.sh/unregistered"};
    return contains(passing, taint.key.view()) || taint.key.view().starts_with("readiness.k8s.io/") ||
           std::ranges::any_of(claim.recipe.startupTaints,
                               [&](const Taint& each) { return each.key == taint.key && each.effect == taint.effect; });
}

/// With what its claim promises, where the node does not say yet.
Document expectedNodeOf(const Fleet::Starting& starting) {
    const Document& claim = starting.claim.document;
    Document node = starting.node != nullptr ? starting.node->document
                                             : Document()
                                                   .with({"metadata", "name"}, starting.claim.name)
                                                   .with({"spec", "taints"}, claim["spec"]["taints"]);
    for (const auto& [key, value] : starting.claim.labels) {
        node = node.withDefault({"metadata", "labels", key.view()}, value);
    }
    for (const auto& [alias, key] : keyAliases()) {
        node = node.withDefault({"metadata", "labels", alias.view()}, node["metadata"]["labels"][key.view()]);
    }
    for (const std::string_view side : {"capacity", "allocatable"}) {
        for (const auto& [resource, amount] : claim["status"][side].members()) {
            node = Quantity::read(node["status"][side][resource.text()]) == Quantity()
                       ? node.with({"status", side, resource.text()}, amount)
                       : node;
        }
    }
    return asReady(node, [&](const Taint& taint) { return passesWhileStarting(taint, starting.claim); })
        .withDefault({"metadata", "labels", names::hostname.view()}, node["metadata"]["name"])
        .with({"spec", "providerID"}, starting.claim.providerId);
}

} // namespace

bool takes(const Fleet::Starting& starting, const Fleet& fleet, const Wishes& wishes, const Topology& topology) {
    if (starting.claim.providerId.empty()) {
        return false;
    }
    const Node node(expectedNodeOf(starting));
    ResourceList ofDaemons;
    for (const Fleet::Daemon& daemon : fleet.daemons) {
        if (daemon.tolerates(node.taints) && daemon.places.front().holdFor(node.labels)) {
            ofDaemons.add(daemon.requests);
        }
    }
    ResourceList needed = wishes.requests;
    ResourceList ofDaemonsThere;
    for (const Pod* pod :
         starting.node == nullptr ? std::vector<const Pod*>() : fleet.cluster.byIndex<Pod>(node.name)) {
        ResourceList own = totalRequests(*pod, {.usePodLevel = true});
        own.set(names::pods, Quantity::ofUnits(1));
        (isDaemon(*pod) ? ofDaemonsThere : needed).add(pod->finished ? ResourceList() : own);
        if (std::ranges::find_first_of(wishes.pod.hostPorts, pod->hostPorts, &HostPort::conflictsWith) !=
            wishes.pod.hostPorts.end()) {
            return false;
        }
    }
    ofDaemons.raiseTo(ofDaemonsThere);
    needed.add(ofDaemons);
    const auto isBorne = [&](const Taint& taint) { return isTolerated(taint, wishes.tolerations); };
    const auto holds = [&](const Requirements& each) { return each.holdFor(node.labels); };
    if (!std::ranges::all_of(node.taints, isBorne) || firstShortOf(needed, node.allocatable) != nullptr ||
        !holds(wishes.preferred()) || std::ranges::none_of(wishes.volumePlaces, holds)) {
        return false;
    }
    const auto domains = topology.domainsFor(Requirements(node.labels));
    return std::holds_alternative<Requirements>(domains) && holds(std::get<Requirements>(domains));
}

Launch launchOf(const Fleet::Starting& starting, const Fleet& fleet) {
    const Symbol pool = *starting.claim.labels.find(keys::pool);
    const Document node = expectedNodeOf(starting).with({"metadata", "labels", keys::initialized.view()}, "true");
    if (starting.node != nullptr) {
        return {pool, decodeObject(Kind::Node, node), Launch::Source::RegisteredNode};
    }
    const Node* member =
        std::ranges::find(fleet.pools, pool, [](const Fleet::Pool& each) { return each.object.name; })->member;
    return {pool, decodeObject(Kind::Node, member == nullptr ? node : node.with({"metadata", "name"}, member->name)),
            Launch::Source::Description, starting.claim.name};
}

Text troubleOf(const Fleet::Starting& starting, Time now) {
    // A node is mostly ready in two minutes, and Karpenter itself waits fifteen.
    constexpr std::chrono::minutes longestStart{5};
    const NodeClaim& claim = starting.claim;
    const Document& launched = conditionOf(claim, "Launched");
    const auto age = now - claim.created;
    if (claim.providerId.empty() && !launched["message"].text().empty() &&
        launched["reason"].text() != "AwaitingReconciliation") {
        return Text::tr("Its node cannot be launched: %1 says \"%2\".", claim.name, launched["message"].text());
    }
    if (age < longestStart || claim.created == Time()) {
        return {};
    }
    if (starting.node == nullptr) {
        return claim.providerId.empty()
                   ? Text::tr("Its node %1 has not been launched in %2.", claim.name, formatAge(age))
                   : Text::tr("Its node %1 was launched %2 ago, and has never registered.", claim.name, formatAge(age));
    }
    if (conditionOf(*starting.node, "Ready")["status"].text("True") != "True") {
        return Text::tr("Its node %1 was launched %2 ago, and is still NotReady.", starting.node->name, formatAge(age));
    }
    for (const Taint& taint : starting.node->taints) {
        if (passesWhileStarting(taint, claim)) {
            return Text::tr("Its node %1 still has the startup taint %2 after %3.", starting.node->name, taint.key,
                            formatAge(age));
        }
    }
    return Text::tr("Its node %1 is not initialized after %2: \"%3\".", starting.node->name, formatAge(age),
                    conditionOf(claim, "Initialized")["message"].text());
}

} // namespace schedscope::autoscaling
