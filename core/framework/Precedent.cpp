#include "framework/Precedent.h"

namespace schedscope {

namespace {

bool agreeOn(std::initializer_list<std::string_view> keys, const Document& first, const Document& second) {
    return std::ranges::all_of(keys, [&](std::string_view key) { return first[key] == second[key]; });
}

bool haveSameContainers(const Document& first, const Document& second) {
    return std::ranges::equal(first.items(), second.items(), [](const Document& one, const Document& other) {
        return agreeOn({"image", "resources", "restartPolicy"}, one, other);
    });
}

} // namespace

std::optional<Precedent> Precedent::takenFrom(Trace& spent, std::optional<NodeIndex> boundTo,
                                              std::optional<Precedent> before) {
    if (!spent.nominees.empty() || !spent.extenders.empty() || !spent.narrowedBy.empty() ||
        spent.cycleOutcome == Outcome::Error || spent.filters.empty() || spent.preFilterFailure.isFailure() ||
        !std::ranges::all_of(spent.filters, &FilterRun::ranFilter)) {
        return std::nullopt;
    }
    return Precedent{spent.pod.document["spec"],
                     boundTo,
                     std::move(spent.filters),
                     std::move(spent.scores),
                     std::move(spent.firstFailures),
                     std::move(spent.feasible),
                     std::move(spent.feasibleMask),
                     true,
                     before ? std::move(before->nextCounts) : FailureCounts()};
}

bool Precedent::holdsFor(const Pod& pod) const {
    // Replicas differ in the names of their volumes, so the whole is seldom equal.
    const Document& other = pod.document["spec"];
    return agreeOn({"affinity", "nodeName", "nodeSelector", "overhead", "resources", "schedulerName", "tolerations"},
                   spec, other) &&
           haveSameContainers(spec["containers"], other["containers"]) &&
           haveSameContainers(spec["initContainers"], other["initContainers"]) &&
           imageVolumesOf(spec) == imageVolumesOf(other);
}

FilterRun* Precedent::filterOf(std::string_view plugin) {
    const auto found = std::ranges::find(filters, plugin, &FilterRun::name);
    return found == filters.end() ? nullptr : &*found;
}

ScoreRun* Precedent::scoreOf(std::string_view plugin) {
    const auto found = std::ranges::find(scores, plugin, &ScoreRun::name);
    return found == scores.end() ? nullptr : &*found;
}

} // namespace schedscope
