#include "admission/Owners.h"

#include "admission/Replicas.h"
#include "model/Fields.h"
#include "model/Strings.h"

#include <map>

namespace schedscope {
namespace {

std::optional<Owner> controllerOf(const Object& object) {
    const Document& reference = object.controller();
    if (reference.isNull()) {
        return std::nullopt;
    }
    const std::string_view kind = reference["kind"].text();
    return Owner{kindNamed(kind, reference["apiVersion"].text()), lowercased(kind), object.ns,
                 reference["name"].symbol()};
}

std::optional<Owner> ownerAbove(const Owner& direct, const Pod& pod, const Cluster& cluster) {
    if (direct.kind != Kind::ReplicaSet && direct.kind != Kind::Job) {
        return std::nullopt;
    }
    if (const Object* middle = cluster.find(*direct.kind, direct.ns, direct.name);
        middle != nullptr && !middle->controller().isNull()) {
        return controllerOf(*middle);
    }
    // Without the ReplicaSet, its name still tells its Deployment's.
    std::string_view name = direct.name.view();
    if (!revisionOf(pod).empty() && takeSuffix(name, revisionOf(pod)) && takeSuffix(name, "-")) {
        return Owner::named(Kind::Deployment, direct.ns, Symbol(name));
    }
    return std::nullopt;
}

std::int64_t replicasSeenIn(std::span<const Pod* const> pods, const Object* replicaSet) {
    if (replicaSet != nullptr) {
        if (const auto desired =
                parseNumber(replicaSet->annotation("deployment.kubernetes.io/desired-replicas").text())) {
            return *desired;
        }
    }
    // In a rollout, the pods that wait are the surge.
    const bool isRolling =
        std::ranges::any_of(pods, [&](const Pod* pod) { return revisionOf(*pod) != revisionOf(*pods.front()); });
    return std::ranges::count_if(pods, [&](const Pod* pod) { return !isRolling || !pod->isWaiting(); });
}

} // namespace

std::optional<Owner> Owner::of(const Pod& pod, const Cluster& cluster) {
    auto direct = controllerOf(pod);
    if (!direct || isMirror(pod)) {
        return std::nullopt;
    }
    return direct->kind == Kind::Job ? direct : direct->above(pod, cluster);
}

Owner Owner::orSelf(const Pod& pod, const Cluster& cluster) {
    return of(pod, cluster).value_or(named(Kind::Pod, pod.ns, pod.name));
}

std::string Owner::shortReference() const {
    const std::string_view brief = kind && kind != Kind::Pod ? infoOf(*kind).shortName : "";
    return ns.str() + '/' + (brief.empty() ? type : std::string(brief)) + '/' + name.str();
}

Owner Owner::named(Kind kind, const Symbol& ns, const Symbol& name) {
    return {kind, lowercased(infoOf(kind).name), ns, name};
}

std::vector<Owner> Owner::allRunning(const Cluster& cluster) {
    std::set<Owner> found;
    for (const Symbol& ns : cluster.placedPods().namespaces()) {
        for (const Cohort& cohort : cluster.placedPods().selectedBy({}, ns)) {
            if (const auto owner = of(cohort.exemplar, cluster); owner && owner->kind) {
                found.insert(*owner);
            }
        }
    }
    return {found.begin(), found.end()};
}

Owner Owner::above(const Pod& pod, const Cluster& cluster) const {
    return ownerAbove(*this, pod, cluster).value_or(*this);
}

bool Owner::owns(const Pod& pod, const Cluster& cluster) const {
    const auto direct = pod.ns == ns ? controllerOf(pod) : std::nullopt;
    return direct && (*direct == *this || ownerAbove(*direct, pod, cluster) == *this);
}

std::vector<const Pod*> Owner::pods(const Cluster& cluster) const {
    std::vector<const Pod*> found;
    // Replicas lie together and share their reference, so it is followed once for all of them.
    const Document* lastReference = nullptr;
    bool isOwned = false;
    const auto consider = [&](const Pod& pod) {
        if (pod.terminating || pod.finished || (!pod.isWaiting() && !cluster.nodes().find(pod.nodeName))) {
            return;
        }
        if (lastReference == nullptr || *lastReference != pod.controller()) {
            lastReference = &pod.controller();
            isOwned = owns(pod, cluster);
        }
        if (isOwned) {
            found.push_back(&pod);
        }
    };
    const auto considerPodsOf = [&](const Symbol& controller) {
        for (const Object* pod : cluster.controlledBy(Kind::Pod, ns, controller)) {
            consider(static_cast<const Pod&>(*pod));
        }
    };
    considerPodsOf(name);
    for (const Kind middleKind : {Kind::ReplicaSet, Kind::Job}) {
        for (const Object* middle : cluster.controlledBy(middleKind, ns, name)) {
            considerPodsOf(middle->name);
        }
    }
    std::ranges::sort(found, std::greater(), [](const Pod* pod) {
        return std::tuple(pod->isWaiting(), pod->started, pod->created, pod->name.view().size(), pod->name.view());
    });
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

Document Owner::document(const Cluster& cluster) const {
    if (!kind || !isWorkload(*kind)) {
        return {};
    }
    if (const Object* object = cluster.find(*kind, ns, name)) {
        return object->document;
    }
    const std::vector<const Pod*> all = pods(cluster);
    if (all.empty() || kind == Kind::CronJob) {
        return {};
    }
    const Pod& newest = newestOf(all);
    const Object* replicaSet = cluster.find(Kind::ReplicaSet, ns, newest.controller()["name"].symbol());
    const Document pattern = templateSeenIn(newest, cluster);
    const Document& labels = pattern["metadata"]["labels"];
    const Document selector =
        kind == Kind::ReplicationController ? labels : Document::mapping({}).with({"matchLabels"}, labels);
    const bool hasReplicas = kind != Kind::DaemonSet && kind != Kind::Job;
    return Document::mapping({{"apiVersion", infoOf(*kind).apiVersion},
                              {"kind", infoOf(*kind).name},
                              {"metadata", Document::mapping({{"name", name},
                                                              {"namespace", ns},
                                                              {"uid", newest.controller()["uid"].text("inferred")}})},
                              {"spec", Document::mapping({{"selector", selector}, {"template", pattern}})}})
        .with({"spec", "replicas"}, hasReplicas ? Document(replicasSeenIn(all, replicaSet)) : Document());
}

std::string keyOf(const SymbolPair& name) {
    return name.first.str() + '/' + name.second.str();
}

SymbolPair splitKey(std::string_view key) {
    const std::size_t slash = key.find('/');
    return {Symbol(key.substr(0, slash)), Symbol(key.substr(slash + 1))};
}

std::string_view revisionOf(const Pod& pod) {
    static const Symbol key(revisionLabel);
    const Symbol* hash = pod.labels.find(key);
    return hash == nullptr ? "" : hash->view();
}

const Pod& newestOf(std::span<const Pod* const> pods) {
    return **std::ranges::max_element(pods, {},
                                      [](const Pod* pod) { return std::pair(pod->created, pod->isWaiting()); });
}

RollingUpdateLimits RollingUpdateLimits::of(Kind kind, const Document& workload, std::int64_t replicas) {
    const Document& strategy = workload["spec"][kind == Kind::Deployment ? "strategy" : "updateStrategy"];
    const Document& rolling = strategy["rollingUpdate"];
    if (strategy["type"].text() == "Recreate") {
        return {0, replicas};
    }
    if (kind == Kind::Deployment) {
        const Document limits = rolling.withDefault({"maxSurge"}, "25%").withDefault({"maxUnavailable"}, "25%");
        const std::int64_t surge = readIntOrPercent(limits["maxSurge"], replicas, true);
        return {surge, std::max<std::int64_t>(readIntOrPercent(limits["maxUnavailable"], replicas, false),
                                              surge == 0 ? 1 : 0)};
    }
    if (strategy["type"].text() == "OnDelete" || (kind != Kind::StatefulSet && kind != Kind::DaemonSet)) {
        return {};
    }
    if (const std::int64_t surge = readIntOrPercent(rolling["maxSurge"], replicas, true); surge > 0) {
        return {surge, 0};
    }
    return {0, std::max<std::int64_t>(readIntOrPercent(rolling["maxUnavailable"], replicas, true), 1)};
}

std::int64_t readIntOrPercent(const Document& value, std::int64_t total, bool roundsUp) {
    if (value.type() != Document::Type::String) {
        return readInt32(value);
    }
    std::string_view text = value.text();
    const auto percent = takeSuffix(text, "%") ? parseNumber<std::int32_t>(text) : std::nullopt;
    if (!percent || *percent < 0) {
        throw BadValue(value, Text::tr("`%1` is neither a number nor a percentage", value.text()));
    }
    return (total * *percent + (roundsUp ? 99 : 0)) / 100;
}

} // namespace schedscope
