#include "autoscaling/Answer.h"

namespace schedscope::autoscaling {

std::string_view nameOf(Autoscaler autoscaler) {
    return autoscaler == Autoscaler::Karpenter ? "Karpenter" : "ClusterAutoscaler";
}

std::string_view nameOf(Prospect prospect) {
    return std::array{"Coming", "WouldAdd", "Unknown", "WouldNot", "Ignored"}[static_cast<std::size_t>(prospect)];
}

Text titleOf(Autoscaler autoscaler) {
    return autoscaler == Autoscaler::Karpenter ? "Karpenter" : "Cluster Autoscaler";
}

Text topicOf(Refusal::Kind kind) {
    return std::array{
        Text::tr("limit"),       Text::tr("maximum"),  Text::tr("backoff"), Text::tr("not ready"),
        Text::tr("taints"),      Text::tr("topology"), Text::tr("volumes"), Text::tr("size"),
        Text::tr("other rules"), Text::tr("devices"),  Text::tr("labels")}[static_cast<std::size_t>(kind)];
}

Symbol Answer::poolTitle() const {
    const auto found = std::ranges::find(pools, pool, &PoolAnswer::name);
    return found == pools.end() ? pool : found->title;
}

std::vector<const PoolAnswer*> Answer::nearestPools() const {
    std::vector<const PoolAnswer*> nearest;
    for (const PoolAnswer& each : pools) {
        if (!each.refusals.empty()) {
            nearest.push_back(&each);
        }
    }
    // A pool that the pod's labels or devices rule out is not the one that it is meant for, whatever else holds.
    std::ranges::stable_sort(nearest, {}, [](const PoolAnswer* each) {
        const Refusal::Kind worst = std::ranges::max(each->refusals, {}, &Refusal::kind).kind;
        return std::tuple(worst >= Refusal::Kind::Devices,
                          std::ranges::count(each->refusals, Refusal::Kind::Taint, &Refusal::kind),
                          each->refusals.size(), worst);
    });
    return nearest;
}

} // namespace schedscope::autoscaling
