// What `describe` does not print of an object, but shows elsewhere.

#include "admission/Daemons.h"
#include "model/Omission.h"
#include "model/Strings.h"
#include "snapshot/describe/Inventory.h"
#include "snapshot/describe/Values.h"

#include <fmt/format.h>

namespace schedscope::describe {
namespace {

bool isWaiting(const Document& pod) {
    return !pod["spec"].has("nodeName");
}

/// Events are printed with the newest last.
const EventRow* lastRefusalOf(const Description& pod) {
    const auto found = std::find_if(pod.events.rbegin(), pod.events.rend(), [](const EventRow& event) {
        return event.document["reason"].text() == "FailedScheduling";
    });
    return found == pod.events.rend() ? nullptr : &*found;
}

void inferFromRefusal(Document& pod, const EventRow& refusal, Time now) {
    const std::string_view message = refusal.document["message"].text();
    // A scheduler signs its events with its name.
    pod = pod.with({"spec", "schedulerName"}, refusal.document["source"]["component"]);
    if (hasPart(message, "preemptionPolicy=Never")) {
        pod = pod.with({"spec", "preemptionPolicy"}, "Never");
    }
    const auto withReason = [&](const Document& condition) {
        if (condition["type"].text() != "PodScheduled" || condition["status"].text() != "False") {
            return condition;
        }
        return condition.with({"reason"}, "Unschedulable")
            .with({"lastTransitionTime"}, refusal.sinceFirst ? formatTime(now - *refusal.sinceFirst) : Document());
    };
    pod = pod.with({"status", "conditions"}, mapList(pod["status"]["conditions"], withReason));
}

/// Gives a claim what its template asks for.
void completeFrom(const Document& pattern, Document& claim) {
    if (!omits(claim, Omission::Spec)) {
        return;
    }
    for (const std::string_view key : {"resources", "accessModes", "selector", "volumeAttributesClassName"}) {
        claim = claim.withDefault({"spec", key}, pattern["spec"][key]);
    }
    claim = omits(pattern, Omission::Spec) ? claim : withoutOmission(claim, Omission::Spec);
}

/// A StatefulSet names its claims TEMPLATE-SET-ORDINAL.
void completeFromStatefulSet(Document& claim, Inventory& inventory) {
    const ObjectKey key = ObjectKey::of(Kind::PersistentVolumeClaim, claim);
    const std::size_t last = key.name.rfind('-');
    if (!parseNumber(std::string_view(key.name).substr(last + 1))) {
        return;
    }
    for (std::size_t dash = key.name.find('-'); dash < last; dash = key.name.find('-', dash + 1)) {
        const Document set = inventory.take({Kind::StatefulSet, key.ns, key.name.substr(dash + 1, last - dash - 1)});
        for (const Document& pattern : set["spec"]["volumeClaimTemplates"].items()) {
            if (pattern["metadata"]["name"].text() == key.name.substr(0, dash)) {
                completeFrom(pattern, claim);
            }
        }
    }
}

void completeEphemeralClaims(const Document& pod, Inventory& inventory) {
    const ObjectKey key = ObjectKey::of(Kind::Pod, pod);
    for (const Document& volume : pod["spec"]["volumes"].items()) {
        const auto found = inventory.described.find(
            {Kind::PersistentVolumeClaim, key.ns, fmt::format("{}-{}", key.name, volume["name"].text())});
        if (volume.has("ephemeral") && found != inventory.described.end()) {
            Document& claim = found->second.document;
            completeFrom(volume["ephemeral"]["volumeClaimTemplate"], claim);
            const Document owner =
                fieldsOf({{"apiVersion", "v1"}, {"kind", "Pod"}, {"name", key.name}, {"controller", true}});
            claim = claim.withDefault({"metadata", "ownerReferences"}, Document::list({owner}));
        }
    }
}

/// A DaemonSet's waiting pod is meant for one of the nodes that have none of its pods.
Document withNodesLeft(const Document& pod, const std::set<std::string>& served, Inventory& inventory) {
    std::vector<Document> terms;
    for (const Description* node : inventory.describedOf(Kind::Node)) {
        if (const Document& name = node->document["metadata"]["name"]; !served.contains(std::string(name.text()))) {
            const Document field =
                fieldsOf({{"key", "metadata.name"}, {"operator", "In"}, {"values", Document::list({name})}});
            terms.push_back(Document::mapping({{"matchFields", Document::list({field})}}));
        }
    }
    const Document::Path path = {"spec", "affinity", "nodeAffinity", requiredKey, "nodeSelectorTerms"};
    // The controller replaces the template's terms. With several nodes left, they still narrow the choice.
    if (terms.empty() || (terms.size() > 1 && !pod.at(path).isNull())) {
        return withOmission(pod, Omission::Spec);
    }
    return (terms.size() > 1 ? withOmission(pod, Omission::Spec) : pod).with(path, Document::list(terms));
}

} // namespace

void inferIdentities(std::vector<Description>& descriptions, const Dump& dump) {
    std::set<ObjectKey> controllers;
    std::map<std::string, std::string> daemonNamespaces;
    std::set<std::string> withLimitRanges;
    const auto note = [&](const ObjectKey& key) {
        if (key.kind == Kind::DaemonSet && !key.ns.empty()) {
            daemonNamespaces[key.name] = key.ns;
        } else if (key.kind == Kind::LimitRange && key.name != unnamedLimitRange) {
            withLimitRanges.insert(key.ns);
        } else if (key.kind == Kind::ReplicationController) {
            controllers.insert(key);
        }
    };
    for (const Description& each : descriptions) {
        for (const PodRow& row : each.pods.rows) {
            daemonNamespaces.try_emplace(row.name.substr(0, row.name.rfind('-')), row.ns);
        }
        note(ObjectKey::of(each.kind, each.document));
        if (const auto controller = controllerOf(each.document)) {
            note(*controller);
        }
    }
    for (const Manifest& manifest : dump.typed) {
        note(ObjectKey::of(manifest.kind, manifest.document));
    }
    for (const ObjectPtr& object : dump.stored) {
        note(ObjectKey::of(object->kind, object->document));
    }

    for (Description& each : descriptions) {
        const ObjectKey key = ObjectKey::of(each.kind, each.document);
        if (infoOf(key.kind).namespaced && key.ns.empty()) {
            // Before 1.32, a DaemonSet is printed without its namespace.
            const auto found = key.kind == Kind::DaemonSet ? daemonNamespaces.find(key.name) : daemonNamespaces.end();
            each.document = each.document.with({"metadata", "namespace"},
                                               found == daemonNamespaces.end() ? "default" : found->second);
        }
        const auto isFromController = [](const EventRow& event) {
            return event.document["source"]["component"].text() == "replication-controller";
        };
        if (key.kind == Kind::ReplicaSet && (controllers.contains({Kind::ReplicationController, key.ns, key.name}) ||
                                             controllers.contains({Kind::ReplicationController, "", key.name}) ||
                                             std::ranges::any_of(each.events, isFromController))) {
            each.kind = Kind::ReplicationController;
            each.document = each.document.with({"apiVersion"}, "v1")
                                .with({"kind"}, infoOf(each.kind).name)
                                .with({"spec", "selector"}, each.document["spec"]["selector"]["matchLabels"]);
        }
    }
    std::erase_if(descriptions, [&](const Description& each) {
        const ObjectKey key = ObjectKey::of(each.kind, each.document);
        return key.kind == Kind::LimitRange && key.name == unnamedLimitRange && withLimitRanges.contains(key.ns);
    });
}

void inferFromEvents(Inventory& inventory) {
    for (Description* pod : inventory.describedOf(Kind::Pod)) {
        if (const EventRow* refusal = lastRefusalOf(*pod)) {
            inferFromRefusal(pod->document, *refusal, inventory.now);
        }
    }
}

void completeClaims(Inventory& inventory) {
    for (const Description* pod : inventory.describedOf(Kind::Pod)) {
        completeEphemeralClaims(pod->document, inventory);
    }
    for (Description* each : inventory.describedOf(Kind::PersistentVolumeClaim)) {
        Document& claim = each->document;
        if (const Document status = claim["status"]; status.has("capacity")) {
            // Once it is bound, what it got is all that matters.
            claim = withoutOmission(claim, Omission::Spec)
                        .withDefault({"spec", "resources", "requests"}, status["capacity"])
                        .withDefault({"spec", "accessModes"}, status["accessModes"]);
        }
        completeFromStatefulSet(claim, inventory);
    }
}

void completePods(Inventory& inventory) {
    const std::vector<Description*> pods = inventory.describedOf(Kind::Pod);
    std::map<ObjectKey, std::set<std::string>> nodesServed;
    for (Description* each : pods) {
        Document& pod = each->document;
        const auto priorityClass =
            inventory.described.find({Kind::PriorityClass, "", std::string(pod["spec"]["priorityClassName"].text())});
        if (priorityClass != inventory.described.end()) {
            pod = pod.withDefault({"spec", "preemptionPolicy"}, priorityClass->second.document["preemptionPolicy"]);
        }
        // A pod is at least as old as its start, or its first event.
        pod = pod.withDefault({"metadata", "creationTimestamp"}, pod["status"]["startTime"]);
        Age oldest;
        for (const EventRow& event : each->events) {
            oldest = std::max(oldest, event.sinceFirst);
        }
        pod = pod.withDefault({"metadata", "creationTimestamp"},
                              formatTime(inventory.now - oldest.value_or(std::chrono::seconds())));
        // A pod that a scheduler has tried has lost the gates of its manifest.
        if (!isWaiting(pod) || lastRefusalOf(*each) != nullptr) {
            pod = pod.with({"spec", "schedulingGates"}, {});
        }
        if (const auto controller = controllerOf(pod); controller && !isWaiting(pod)) {
            nodesServed[*controller].emplace(pod["spec"]["nodeName"].text());
        }
    }
    for (Description* each : pods) {
        const auto controller = controllerOf(each->document);
        if (controller && controller->kind == Kind::DaemonSet && isWaiting(each->document) &&
            targetNodeOf(Pod(each->document)).empty()) {
            each->document = withNodesLeft(each->document, nodesServed[*controller], inventory);
        }
    }
}

} // namespace schedscope::describe
