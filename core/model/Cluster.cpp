#include "model/Cluster.h"

namespace schedscope {

std::vector<const Pod*> Cluster::waitingPods() const {
    auto pods = byIndex<Pod>({});
    std::erase_if(pods, [](const Pod* pod) { return !pod->isWaiting(); });
    return pods;
}

std::vector<const Pod*> Cluster::podsBypassingScheduler() const {
    std::vector<const Pod*> pods;
    bypassingPodsByNode_.forEachKey(
        [&](const Symbol& node) { std::ranges::copy(bypassingPodsByNode_[node], std::back_inserter(pods)); });
    std::ranges::sort(pods, precedes);
    return pods;
}

std::vector<KindInfo> Cluster::kindsToReport() const {
    std::vector<KindInfo> kinds;
    std::ranges::copy_if(allKinds(), std::back_inserter(kinds),
                         [this](const KindInfo& info) { return !info.traits.isOptional || count(info.kind) > 0; });
    return kinds;
}

ObjectPtr Cluster::share(Kind kind, const SymbolPair& id) const {
    const ObjectPtr* stored = tableOf(kind).byName.find(id);
    return stored == nullptr ? nullptr : *stored;
}

const Object* Cluster::find(Kind kind, const Symbol& ns, const Symbol& name) const {
    const ObjectPtr* object = tableOf(kind).byName.find({ns, name});
    return object == nullptr ? nullptr : object->get();
}

std::vector<const Object*> Cluster::controlledBy(Kind kind, const Symbol& ns, const Symbol& controller) const {
    std::vector<const Object*> objects;
    const std::string_view whole = controller.view();
    // Any tail of the name may be a revision.
    for (std::size_t end = whole.size(); end != 0 && end != std::string_view::npos; end = whole.rfind('-', end - 1)) {
        for (const Symbol& name : tableOf(kind).byController[{ns, Symbol(whole.substr(0, end))}]) {
            const Object* object = find(kind, ns, name);
            if (end == whole.size() || object->controller()["name"].text() == whole) {
                objects.push_back(object);
            }
        }
    }
    return objects;
}

std::vector<const Object*> Cluster::all(Kind kind) const {
    std::vector<const Object*> objects;
    objects.reserve(count(kind));
    forEach(kind, [&](const ObjectPtr& object) { objects.push_back(object.get()); });
    std::ranges::sort(objects, precedes);
    return objects;
}

void Cluster::forEach(Kind kind, const std::function<void(const ObjectPtr&)>& visit) const {
    tableOf(kind).byName.forEach([&](const SymbolPair&, const ObjectPtr& object) { visit(object); });
}

const Labels& Cluster::namespaceLabels(const Symbol& ns) const {
    static const Labels none;
    const Object* object = find(Kind::Namespace, {}, ns);
    return object == nullptr ? none : object->labels;
}

} // namespace schedscope
