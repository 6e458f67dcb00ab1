#include "workspace/Targets.h"

#include "admission/Owners.h"
#include "diagnosis/Summary.h"
#include "model/Fields.h"

namespace schedscope {
namespace {

std::vector<const Pod*> podsWhere(const Cluster& cluster, const PodQuery& query,
                                  const std::function<bool(const Pod&)>& test) {
    std::vector<const Pod*> pods;
    cluster.forEach(Kind::Pod, [&](const ObjectPtr& object) {
        if (const auto& pod = static_cast<const Pod&>(*object); query.selects(pod) && test(pod)) {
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

} // namespace

std::vector<const Pod*> findPods(const Workspace& workspace, const PodQuery& query) {
    std::vector<const Pod*> queue = workspace.queue();
    if (query.target.empty()) {
        std::erase_if(queue, [&](const Pod* pod) { return !query.selects(*pod); });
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
    std::erase_if(pods, [&](const Pod* pod) { return !query.selects(*pod); });
    return pods;
}

} // namespace schedscope
