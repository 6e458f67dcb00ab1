#include "whatif/Succession.h"

#include "admission/Owners.h"
#include "admission/Replicas.h"
#include "model/Conditions.h"

namespace schedscope {

namespace {

bool isMadeByWhatIf(const Pod& pod, const Cluster& cluster) {
    if (!cluster.isWhatIf() || !pod.isWaiting()) {
        return false;
    }
    const Pod* recorded = cluster.hypothesis().origin->find<Pod>(pod.ns, pod.name);
    return recorded == nullptr || !recorded->isWaiting();
}

/// Null unless the what-if made the pod, and the cluster has its workload.
const Object* makerOf(const Pod& pod, const Cluster& cluster) {
    const auto owner = isMadeByWhatIf(pod, cluster) ? Owner::of(pod, cluster) : std::nullopt;
    return owner && owner->kind ? cluster.find(*owner->kind, owner->ns, owner->name) : nullptr;
}

} // namespace

bool comesLate(const Pod& pod, const Cluster& cluster) {
    const Object* maker = makerOf(pod, cluster);
    const Pod* recorded = maker == nullptr ? nullptr : cluster.hypothesis().origin->find<Pod>(pod.ns, pod.name);
    if (maker == nullptr || maker->kind != Kind::Deployment) {
        return maker != nullptr && maker->kind == Kind::StatefulSet;
    }
    return recorded != nullptr && revisionOf(*recorded) != revisionOf(pod) &&
           maker->document["spec"]["strategy"]["type"].text() == "Recreate";
}

const Pod* awaitedPredecessorOf(const Pod& pod, const Cluster& cluster) {
    const Object* maker = makerOf(pod, cluster);
    if (maker == nullptr || maker->kind != Kind::StatefulSet ||
        maker->document["spec"]["podManagementPolicy"].text() == "Parallel") {
        return nullptr;
    }
    std::vector<const Pod*> earlier = Owner::named(maker->kind, maker->ns, maker->name).pods(cluster);
    // One that the what-if made too gets its turn first, and is taken to become ready.
    std::erase_if(earlier, [&](const Pod* other) {
        return isReady(*other) || ordinalOf(other) >= ordinalOf(&pod) || isMadeByWhatIf(*other, cluster);
    });
    return earlier.empty() ? nullptr : std::ranges::min(earlier, {}, ordinalOf);
}

} // namespace schedscope
