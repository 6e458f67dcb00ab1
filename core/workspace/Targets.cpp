#include "workspace/Targets.h"

#include "admission/Owners.h"
#include "diagnosis/NearMisses.h"
#include "model/Fields.h"

namespace schedscope {
namespace {

std::vector<const Pod*> podsWhere(const Cluster& cluster, const PodQuery& query,
                                  const std::function<bool(const Pod&)>& test) {
    std::vector<const Pod*> pods;
    cluster.forEach(Kind::Pod, [&](const ObjectPtr& object) {
        if (const auto& pod = static_cast<const Pod&>(*object); query.selects(pod, cluster) && test(pod)) {
            pods.push_back(&pod);
        }
    });
    std::ranges::sort(pods, precedes);
    return pods;
}

std::vector<const Pod*> podsNamed(const Cluster& cluster, const PodQuery& query) {
    const std::string_view target = query.target;
    const auto slash = target.find('/');
    const std::string_view name = target.substr(slash + 1);
    const std::string_view prefix = slash == std::string_view::npos ? "pod" : target.substr(0, slash);
    if (const Pod* pod = slash == std::string_view::npos ? nullptr : cluster.find<Pod>(Symbol(prefix), Symbol(name))) {
        return {pod};
    }
    const auto kind = kindCalled(prefix);
    if (!kind) {
        return {};
    }
    // A workload that was refused stands as one pod of its own name.
    return podsWhere(cluster, query, [&, wanted = Symbol(name)](const Pod& pod) {
        return kind == Kind::Pod ? pod.name == wanted
                                 : (pod.name == wanted && !pod.refusal().empty()) ||
                                       Owner::named(*kind, pod.ns, wanted).owns(pod, cluster);
    });
}

Text notFound(const Workspace& workspace, const PodQuery& query) {
    const Text missing = query.ns.empty() ? Text::tr("no pod matches %1", query.target)
                                          : Text::tr("no pod matches %1 in the namespace %2", query.target, query.ns);
    const auto waiting = workspace.queue();
    return waiting.empty() ? missing : Text::tr("%1. Without a node: %2", missing, podListText(waiting));
}

std::set<Symbol> namespacesOf(const Cluster& cluster) {
    std::set<Symbol> names;
    for (const KindInfo& info : allKinds()) {
        cluster.forEach(info.kind, [&](const ObjectPtr& object) {
            names.insert(info.kind == Kind::Namespace ? object->name : object->ns);
        });
    }
    names.erase(Symbol());
    return names;
}

} // namespace

bool PodQuery::selects(const Pod& pod, const Cluster& cluster) const {
    if (!(ns.empty() || pod.ns == ns) || !selector.matches(pod.labels) || (fields && !fields->matches(pod))) {
        return false;
    }
    if (!ownerKind || kindNamed(pod.controller()["kind"].text()) == ownerKind) {
        return true;
    }
    const auto owner = Owner::of(pod, cluster);
    return owner && owner->above(pod, cluster).kind == ownerKind;
}

bool PodQuery::namesPod(const Pod& pod) const {
    const std::size_t slash = target.find('/');
    const std::string prefix = slash == std::string::npos ? "pod" : target.substr(0, slash);
    return pod.name == std::string_view(target).substr(slash + 1) &&
           ((slash != std::string::npos && pod.ns == prefix) ||
            (kindCalled(prefix) == Kind::Pod && (ns.empty() || pod.ns == ns)));
}

void PodQuery::takeNamespace() {
    if (std::ranges::count(target, '/') == 2) {
        ns = Symbol(target.substr(0, target.find('/')));
        target.erase(0, target.find('/') + 1);
    }
}

void PodQuery::expandKind(const Cluster& cluster) {
    const auto kind = target.find('/') == std::string::npos ? kindCalled(target) : std::nullopt;
    if (kind && (kind == Kind::Pod || isWorkload(*kind)) && podsNamed(cluster, *this).empty()) {
        ownerKind = kind == Kind::Pod ? std::nullopt : kind;
        target.clear();
    }
}

void checkNamespace(const Cluster& cluster, const Symbol& ns) {
    const Coverage& coverage = cluster.coverage();
    if (ns.empty() || (coverage.isLive && !coverage.has(Kind::Namespace))) {
        return;
    }
    if (ns != names::defaultNamespace && cluster.find(Kind::Namespace, {}, ns) == nullptr) {
        if (const std::set<Symbol> known = namespacesOf(cluster); !known.contains(ns)) {
            const auto meant = likelyWord(ns, known);
            throw Error(meant ? Text::tr("there is no namespace named %1; the nearest is %2", ns, *meant)
                              : Text::tr("there is no namespace named %1", ns));
        }
    }
    // Pods that were added to the dump are there to be judged, wherever they are.
    if (coverage.podNamespaces && !coverage.podNamespaces->contains(ns.str()) &&
        podsWhere(cluster, {.ns = ns}, [](const Pod&) { return true; }).empty()) {
        throw Error(Text::tr("the pods of %1 were not collected, only those of %2", ns,
                             Text::list(textsOf(*coverage.podNamespaces))));
    }
}

std::int64_t countWaitingElsewhere(const Cluster& cluster, const PodQuery& query) {
    return query.ns.empty()
               ? 0
               : std::ranges::count_if(cluster.waitingPods(), [&](const Pod* pod) { return pod->ns != query.ns; });
}

std::vector<const Pod*> findPods(const Workspace& workspace, const PodQuery& query) {
    std::vector<const Pod*> queue = workspace.queue();
    if (query.target.empty()) {
        std::erase_if(queue, [&](const Pod* pod) { return !query.selects(*pod, *workspace.cluster); });
        return queue;
    }
    const std::vector<const Pod*> named = podsNamed(*workspace.cluster, query);
    if (named.empty()) {
        throw Error(notFound(workspace, query));
    }
    if (named.front()->ns != named.back()->ns) {
        throw Error(Text::tr("%1 is in several namespaces (%2): choose one with -n", query.target, podListText(named)));
    }
    std::erase_if(queue, [&](const Pod* pod) { return !std::ranges::binary_search(named, pod, precedes); });
    return queue.empty() ? std::vector{named.front()} : queue;
}

std::vector<const Pod*> podsThatBypassed(const Cluster& cluster, const PodQuery& query) {
    std::vector<const Pod*> pods = cluster.podsBypassingScheduler();
    std::erase_if(pods, [&](const Pod* pod) { return !query.selects(*pod, cluster); });
    return pods;
}

} // namespace schedscope
