// The Priority, RuntimeClass and DefaultStorageClass admission plugins.

#include "admission/Draft.h"
#include "model/Fields.h"

namespace schedscope {
namespace {

constexpr std::pair<std::string_view, std::int64_t> builtInPriorities[] = {{"system-cluster-critical", 2'000'000'000},
                                                                           {"system-node-critical", 2'000'001'000}};

/// Null if there is no such class.
Document priorityClassNamed(const Cluster& cluster, std::string_view name) {
    if (const Object* object = cluster.find(Kind::PriorityClass, {}, Symbol(name))) {
        return object->document;
    }
    const auto* builtIn = std::ranges::find(builtInPriorities, name, &std::pair<std::string_view, std::int64_t>::first);
    return builtIn == std::end(builtInPriorities)
               ? Document()
               : Document().with({"metadata", "name"}, name).with({"value"}, builtIn->second);
}

/// Of several defaults, the lowest wins.
Document defaultPriorityClass(const Cluster& cluster) {
    Document lowest;
    for (const Object* object : cluster.all(Kind::PriorityClass)) {
        const Document& each = object->document;
        if (each["globalDefault"].flag() && (lowest.isNull() || each["value"].integer() < lowest["value"].integer())) {
            lowest = each;
        }
    }
    return lowest;
}

/// A class that a dump did not collect may well exist, so its absence is a doubt and no refusal.
void refuseMissing(const Cluster& cluster, Kind kind, std::string_view name) {
    if (cluster.coverage().has(kind)) {
        throw Refusal(Text::tr("no %1 with name %2 was found", infoOf(kind).name, name));
    }
}

} // namespace

void applyPriorityClass(Draft& pod, const Cluster& cluster) {
    const std::string name(pod.spec()["priorityClassName"].text());
    const Document chosen = name.empty() ? defaultPriorityClass(cluster) : priorityClassNamed(cluster, name);
    if (chosen.isNull() && !name.empty()) {
        refuseMissing(cluster, Kind::PriorityClass, name);
    }
    if (chosen.isNull() && !cluster.coverage().has(Kind::PriorityClass)) {
        return;
    }
    const std::string source =
        chosen.isNull() ? "no PriorityClass" : "PriorityClass " + std::string(chosen["metadata"]["name"].text());
    const Document priority = chosen["value"].integer();
    const Document policy = chosen["preemptionPolicy"].text("PreemptLowerPriority");
    for (const auto& [field, value] : {std::pair("priority", &priority), {"preemptionPolicy", &policy}}) {
        if (pod.spec().has(field) && pod.spec()[field] != *value) {
            throw Refusal(
                Text::tr("spec.%1 differs from what %2 gives: leave it out, and name a class in `priorityClassName`",
                         field, source));
        }
    }
    if (!chosen.isNull()) {
        pod.setInSpec("priorityClassName", chosen["metadata"]["name"], "globalDefault");
        pod.setInSpec("priority", priority, source);
    }
    if (policy.text() == "Never") {
        pod.setInSpec("preemptionPolicy", policy, source);
    }
}

void applyRuntimeClass(Draft& pod, const Cluster& cluster) {
    const Symbol name = pod.spec()["runtimeClassName"].symbol();
    const Object* object = cluster.find(Kind::RuntimeClass, {}, name);
    if (object == nullptr && !name.empty()) {
        refuseMissing(cluster, Kind::RuntimeClass, name.view());
        return;
    }
    const Document runtime = object == nullptr ? Document() : object->document;
    const std::string source = "RuntimeClass " + name.str();
    const Document& overhead = runtime["overhead"]["podFixed"];
    const ResourceList given = ResourceList::read(pod.spec()["overhead"]);
    const auto same = [](const auto& first, const auto& second) {
        return first.resource == second.resource && first.quantity == second.quantity;
    };
    if (!given.empty() && !std::ranges::equal(given, ResourceList::read(overhead), same)) {
        throw Refusal(Text::tr("spec.overhead can only come from a RuntimeClass: leave it out"));
    }
    if (!overhead.isNull()) {
        pod.setInSpec("overhead", overhead, source);
    }

    Document selector = pod.spec()["nodeSelector"];
    for (const auto& [key, value] : runtime["scheduling"]["nodeSelector"].members()) {
        if (selector.has(key.text()) && selector[key.text()] != value) {
            throw Refusal(
                Text::tr("spec.nodeSelector conflicts with %1, which needs %2=%3", source, key.text(), value.text()));
        }
        selector = selector.with({key.text()}, value);
    }
    pod.setInSpec("nodeSelector", selector, source);
    Document tolerations = pod.spec()["tolerations"];
    for (const Document& toleration : runtime["scheduling"]["tolerations"].items()) {
        if (!contains(tolerations.items(), toleration)) {
            tolerations = tolerations.withAppended({}, toleration);
            pod.notes.push_back({"spec.tolerations", std::string(toleration["key"].text("*")), source});
        }
    }
    pod.document = pod.document.with({"spec", "tolerations"}, tolerations);
}

void applyDefaultStorageClass(Draft& claim, const Cluster& cluster) {
    if (claim.spec().has("storageClassName") ||
        claim.document["metadata"]["annotations"].has("volume.beta.kubernetes.io/storage-class")) {
        return;
    }
    const Object* newest = nullptr;
    for (const Object* each : cluster.all(Kind::StorageClass)) {
        const bool isDefault = each->annotation("storageclass.kubernetes.io/is-default-class") == Document("true") ||
                               each->annotation("storageclass.beta.kubernetes.io/is-default-class") == Document("true");
        if (isDefault && (newest == nullptr || each->created > newest->created)) {
            newest = each;
        }
    }
    if (newest != nullptr) {
        claim.setInSpec("storageClassName", newest->name, "the default StorageClass");
    }
}

} // namespace schedscope
