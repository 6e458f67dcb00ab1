#include "framework/Decision.h"

#include <fmt/format.h>

namespace schedscope {

std::string_view nameOf(Outcome outcome) {
    constexpr std::string_view outcomeNames[] = {"Schedulable", "Preempts", "Unschedulable", "Gated",
                                                 "NoProfile",   "Rejected", "Error"};
    return outcomeNames[static_cast<std::size_t>(outcome)];
}

void FilterRun::noteCodes() {
    codes = combineEach(
        verdicts.size(), 0U,
        [all = verdicts.values()](std::size_t at) { return 1U << (all[at].bits() >> Verdict::causeBits); },
        std::bit_or());
}

Decision::Decision(ClusterPtr judged, const Pod& subject)
    : cluster(std::move(judged)), pod(subject), attempt{*cluster, pod}, firstFailures(cluster->nodes().size()) {}

Decision::~Decision() = default;

NodeMask Decision::nodesStoppedBy(Code code) const {
    NodeMask mask(firstFailures.size());
    fillEach(mask.values(),
             [code = static_cast<std::uint32_t>(code), failures = firstFailures.values()](std::size_t at) {
                 return failures[at].verdict.bits() >> Verdict::causeBits == code ? 1 : 0;
             });
    return mask;
}

std::optional<NodeIndex> Decision::selectedNode() const {
    if (preemption) {
        return preemption->best.front().node;
    }
    return bestNodes.empty() ? std::nullopt : std::optional(bestNodes.front());
}

std::span<const Resident> Decision::nomineesOn(NodeIndex node) const {
    const auto found = nominees.find(node);
    return found == nominees.end() ? std::span<const Resident>() : found->second;
}

std::vector<std::string> Decision::reasons(Failure failure) const {
    const FilterRun& run = filters[failure.filter];
    if (failure.verdict.cause() == Verdict::refusedAtPreFilter) {
        return {run.refusal.reason};
    }
    if (failure.verdict.cause() != Verdict::narrowedAway) {
        return run.plugin->reasons(failure.verdict);
    }
    if (!cluster->release().narrowingHasReason) {
        return {};
    }
    return {fmt::format("node(s) didn't satisfy plugin(s) [{}]", run.name)};
}

Finding Decision::finding(NodeIndex node, const FilterRun& run) const {
    if (run.verdicts[node].cause() == Verdict::refusedAtPreFilter) {
        return {run.refusal.detail};
    }
    const auto trial = run.plugin->trial();
    if (!trial) {
        return run.plugin->finding(node);
    }
    trial->moveTo(node);
    const bool failsByItself = !trial->verdict().passed();
    const auto holders = nomineesOn(node);
    trial->addPods(holders);
    if (trial->verdict().passed()) {
        trial->removePods(holders);
    }
    Finding result = trial->finding();
    if (!failsByItself) {
        std::vector<const Pod*> pods;
        std::ranges::transform(holders, std::back_inserter(pods), &Resident::pod);
        result.detail = Text::tr("%1, counting the nominated %2", result.detail, podListText(pods));
    }
    return result;
}

Rejection Decision::rejection(NodeIndex node, std::size_t filter) const {
    const FilterRun& run = filters[filter];
    const Verdict verdict = run.verdicts[node];
    Finding found = finding(node, run);
    std::ranges::sort(found.pods, precedes);
    return {run.name, verdict.code(), reasons({static_cast<std::uint32_t>(filter), verdict}), std::move(found)};
}

std::vector<Rejection> Decision::rejections(NodeIndex node) const {
    std::vector<Rejection> result;
    for (std::size_t filter = 0; filter < filters.size(); ++filter) {
        if (!filters[filter].verdicts[node].passed()) {
            result.push_back(rejection(node, filter));
        }
    }
    return result;
}

} // namespace schedscope
