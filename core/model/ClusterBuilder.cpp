#include "model/ClusterBuilder.h"

#include "model/Strings.h"

#include <future>

namespace schedscope {

namespace {

const Pod* asBypassingPod(const Object& object) {
    const auto* pod = object.kind == Kind::Pod ? static_cast<const Pod*>(&object) : nullptr;
    return pod != nullptr && pod->bypassedScheduler ? pod : nullptr;
}

const Pod* asGangMember(const Object& object) {
    const auto* pod = object.kind == Kind::Pod ? static_cast<const Pod*>(&object) : nullptr;
    return pod != nullptr && pod->gangApi != GangApi::None ? pod : nullptr;
}

/// Empty where there is no object, or no controller.
std::string_view controllerWithoutRevision(const Object* object) {
    static const Symbol revisionKey("pod-template-hash");
    const std::string_view name = object == nullptr ? "" : object->controller()["name"].text();
    const Symbol* revision = name.empty() || object->kind != Kind::Pod ? nullptr : object->labels.find(revisionKey);
    std::string_view stem = name;
    const bool hasRevision = revision != nullptr && takeSuffix(stem, revision->view()) && takeSuffix(stem, "-");
    return hasRevision && !stem.empty() ? stem : name;
}

} // namespace

ClusterBuilder::ClusterBuilder(const Release& release) {
    cluster_.release_ = release;
}

ClusterPtr ClusterBuilder::build() const {
    auto built = std::make_shared<Cluster>(cluster_);
    built->memo_.startKeeping();
    return built;
}

Hypothesis& ClusterBuilder::hypothesize() {
    if (!cluster_.isWhatIf()) {
        ClusterPtr origin = build();
        cluster_.hypothesis_.edit().origin = std::move(origin);
    }
    return cluster_.hypothesis_.edit();
}

void ClusterBuilder::put(const ObjectPtr& object) {
    Cluster::Table& table = cluster_.tableOf(object->kind);
    const ObjectPtr old = std::exchange(table.byName.edit({object->ns, object->name}), object);
    if (old) {
        removeFromIndexes(*old);
    }
    addToIndexes(*object);
    indexController(old.get(), object.get());

    if (object->kind == Kind::Pod) {
        if (old) {
            removePod(static_cast<const Pod&>(*old));
        }
        addPod(std::static_pointer_cast<const Pod>(object));
    } else if (object->kind == Kind::Node) {
        const auto& node = static_cast<const Node&>(*object);
        if (const auto index = cluster_.nodes_.find(node.name)) {
            cluster_.nodes_.replace(*index, node);
        } else {
            addNode(node);
        }
    }
}

void ClusterBuilder::load(std::span<const ObjectPtr> objects, bool (*replaces)(const Object&, const Object&)) {
    const auto putNewest = [&](const ObjectPtr& object) {
        if (const Object* old = cluster_.find(object->kind, object->ns, object->name);
            old == nullptr || replaces(*object, *old)) {
            put(object);
        }
    };
    std::vector<PodPtr> pods;
    for (const ObjectPtr& object : objects) {
        object->kind == Kind::Pod ? pods.push_back(std::static_pointer_cast<const Pod>(object)) : putNewest(object);
    }

    // The table of names, the nodes' sums and the index share nothing, so they are filled side by side.
    const auto placeAll = [&](const auto& place) {
        return std::async(std::launch::async, [&, place] {
            for (const PodPtr& pod : pods) {
                if (const auto node = cluster_.nodes_.find(pod->nodeName); node && !pod->finished) {
                    place(pod, *node);
                }
            }
        });
    };
    auto summed =
        placeAll([this](const PodPtr& pod, NodeIndex node) { cluster_.occupancy_.add(*pod, node, cluster_.release_); });
    auto indexed = placeAll([this](const PodPtr& pod, NodeIndex node) { cluster_.placedPods_.add(pod, node); });
    Cluster::Table& table = cluster_.tableOf(Kind::Pod);
    std::vector<PodPtr> outdated;
    for (const PodPtr& pod : pods) {
        ObjectPtr& stored = table.byName.edit({pod->ns, pod->name});
        const bool stays = !stored || replaces(*pod, *stored);
        if (stored) {
            outdated.push_back(stays ? std::static_pointer_cast<const Pod>(stored) : pod);
        }
        if (stays) {
            indexController(stored.get(), pod.get());
            stored = pod;
        }
        addToIndexes(*pod);
        if (pod->isWaiting()) {
            addPod(pod);
        }
    }
    summed.get();
    indexed.get();
    for (const PodPtr& pod : outdated) {
        removeFromIndexes(*pod);
        removePod(*pod);
    }
}

void ClusterBuilder::remove(Kind kind, const Symbol& ns, const Symbol& name) {
    Cluster::Table& table = cluster_.tableOf(kind);
    const ObjectPtr* stored = table.byName.find({ns, name});
    if (stored == nullptr) {
        return;
    }
    const ObjectPtr old = *stored; // Outlives its entry: the arguments may point into it.
    if (kind == Kind::Pod) {
        removePod(static_cast<const Pod&>(*old));
    } else if (const auto node = cluster_.nodes_.find(name); node && kind == Kind::Node) {
        removeNode(*node);
    }
    removeFromIndexes(*old);
    indexController(old.get(), nullptr);
    table.byName.erase({ns, name});
}

void ClusterBuilder::addToIndexes(const Object& object) {
    cluster_.tableOf(object.kind).byIndexKey.add(object.indexKey, &object);
    if (const Pod* pod = asBypassingPod(object)) {
        cluster_.bypassingPodsByNode_.add(pod->nodeName, pod);
    }
    if (const Pod* pod = asGangMember(object)) {
        cluster_.podsByGang_.add({pod->ns, pod->gang}, pod);
    }
}

void ClusterBuilder::removeFromIndexes(const Object& object) {
    cluster_.tableOf(object.kind).byIndexKey.remove(object.indexKey, &object);
    if (const Pod* pod = asBypassingPod(object)) {
        cluster_.bypassingPodsByNode_.remove(pod->nodeName, pod);
    }
    if (const Pod* pod = asGangMember(object)) {
        cluster_.podsByGang_.remove({pod->ns, pod->gang}, pod);
    }
}

void ClusterBuilder::indexController(const Object* old, const Object* object) {
    const std::string_view before = controllerWithoutRevision(old);
    const std::string_view after = controllerWithoutRevision(object);
    if (before == after) {
        return;
    }
    if (old != nullptr && !before.empty()) {
        cluster_.tableOf(old->kind).byController.remove({old->ns, Symbol(before)}, old->name);
    }
    if (object != nullptr && !after.empty()) {
        cluster_.tableOf(object->kind).byController.add({object->ns, Symbol(after)}, object->name);
    }
}

void ClusterBuilder::addPod(const PodPtr& pod) {
    if (const auto node = cluster_.nodes_.find(pod->nodeName); node && !pod->finished) {
        place(pod, *node);
    } else if (pod->isWaiting() && !pod->nominatedNodeName.empty()) {
        cluster_.nominated_.edit().push_back(pod.get());
    }
}

void ClusterBuilder::removePod(const Pod& pod) {
    if (const auto node = cluster_.nodes_.find(pod.nodeName); node && !pod.finished) {
        unplace(pod, *node);
    } else if (pod.isWaiting() && !pod.nominatedNodeName.empty()) {
        std::erase(cluster_.nominated_.edit(), &pod);
    }
}

void ClusterBuilder::addNode(const Node& node) {
    const NodeIndex index = cluster_.nodes_.append(node);
    cluster_.occupancy_.resize(cluster_.nodes_.size());
    placePodsOf(index);
}

void ClusterBuilder::removeNode(NodeIndex node) {
    const auto last = static_cast<NodeIndex>(cluster_.nodes_.size() - 1);
    unplacePodsOf(node);
    unplacePodsOf(last);
    cluster_.nodes_.remove(node);
    cluster_.occupancy_.resize(cluster_.nodes_.size());
    if (node != last) {
        placePodsOf(node);
    }
}

void ClusterBuilder::place(const PodPtr& pod, NodeIndex node) {
    cluster_.occupancy_.add(*pod, node, cluster_.release_);
    cluster_.placedPods_.add(pod, node);
}

void ClusterBuilder::unplace(const Pod& pod, NodeIndex node) {
    cluster_.occupancy_.remove(pod, node, cluster_.release_);
    cluster_.placedPods_.remove(pod, node);
}

void ClusterBuilder::placePodsOf(NodeIndex node) {
    const auto& pods = cluster_.tableOf(Kind::Pod).byName;
    for (const Object* pod : cluster_.byIndex(Kind::Pod, cluster_.nodes_[node].name)) {
        addPod(std::static_pointer_cast<const Pod>(*pods.find({pod->ns, pod->name})));
    }
}

void ClusterBuilder::unplacePodsOf(NodeIndex node) {
    while (!cluster_.occupancy_.residents(node).empty()) {
        unplace(*cluster_.occupancy_.residents(node).back().pod, node);
    }
}

} // namespace schedscope
