#include "framework/Trace.h"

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

Trace::Trace(ClusterPtr judged, const Pod& subject, std::shared_ptr<const Configuration> settings,
             const Profile& chosen)
    : cluster(std::move(judged)), pod(subject), configuration(std::move(settings)),
      profile(chosen), attempt{*cluster, pod}, firstFailures(cluster->nodes().size()) {
    plugins.reserve(profile.members.size());
    steps.reserve(3 * profile.members.size());
    filters.reserve(profile.at(Point::Filter).size());
    for (const Profile::Member& member : profile.members) {
        plugins.push_back(member.make(attempt));
    }
}

Trace::~Trace() = default;

NodeMask Trace::nodesStoppedBy(Code code) const {
    NodeMask mask(firstFailures.size());
    fillEach(mask.values(),
             [code = static_cast<std::uint32_t>(code), failures = firstFailures.values()](std::size_t at) {
                 return failures[at].verdict.bits() >> Verdict::causeBits == code ? 1 : 0;
             });
    return mask;
}

std::optional<NodeIndex> Trace::selectedNode() const {
    if (preemption) {
        return preemption->best.front().node;
    }
    return bestNodes.empty() ? std::nullopt : std::optional(bestNodes.front());
}

std::span<const Resident> Trace::nomineesOn(NodeIndex node) const {
    const auto found = nominees.find(node);
    return found == nominees.end() ? std::span<const Resident>() : found->second;
}

const Step* Trace::findStep(Point point, std::string_view plugin) const {
    const auto found =
        std::ranges::find_if(steps, [&](const Step& step) { return step.point == point && step.plugin == plugin; });
    return found == steps.end() ? nullptr : &*found;
}

void Trace::noteFailure(const Extender& extender, Point point, const Error& error) {
    const std::string name = extender.config().name();
    steps.push_back({point, name, Status::error(error.what())});
    doubts.push_back({name, Text::tr("%1 failed at %2: %3", name, schedscope::nameOf(point), error.text())});
}

std::vector<std::string> Trace::reasons(Failure failure) const {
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

Finding Trace::finding(NodeIndex node, const FilterRun& run) const {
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

Rejection Trace::rejection(NodeIndex node, std::size_t filter) const {
    const FilterRun& run = filters[filter];
    const Verdict verdict = run.verdicts[node];
    return {run.name, verdict.code(), reasons({static_cast<std::uint32_t>(filter), verdict}), finding(node, run)};
}

std::vector<Rejection> Trace::rejections(NodeIndex node) const {
    std::vector<Rejection> result;
    for (std::size_t filter = 0; filter < filters.size(); ++filter) {
        if (!filters[filter].verdicts[node].passed()) {
            result.push_back(rejection(node, filter));
        }
    }
    return result;
}

void ReasonHistogram::add(Failure failure, std::size_t count) {
    failures_[std::bit_cast<std::uint64_t>(failure)] += count;
}

void ReasonHistogram::add(const std::string& reason, std::size_t count) {
    if (count > 0) {
        reasons_[reason] += count;
    }
}

std::string ReasonHistogram::message() const {
    auto counts = reasons_;
    for (const auto& [failure, count] : failures_) {
        for (const std::string& reason : trace_.reasons(std::bit_cast<Failure>(failure))) {
            counts[reason] += count;
        }
    }
    std::vector<std::string> entries;
    entries.reserve(counts.size());
    for (const auto& [reason, count] : counts) {
        entries.push_back(fmt::format("{} {}", count, reason));
    }
    // Upstream sorts the finished strings, so "10 a" comes before "2 b".
    std::ranges::sort(entries);
    const std::string head = fmt::format("0/{} nodes are available:", trace_.cluster->nodes().size());
    return entries.empty() ? head : fmt::format("{} {}.", head, fmt::join(entries, ", "));
}

bool losesNomination(const Trace& trace) {
    const Step* step = trace.findStep(Point::PostFilter, "DefaultPreemption");
    return trace.outcome == Outcome::Unschedulable && !trace.pod.nominatedNodeName.empty() && step != nullptr &&
           step->status.reason.starts_with("preemption: 0/");
}

} // namespace schedscope
