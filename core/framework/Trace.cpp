#include "framework/Trace.h"

#include <fmt/format.h>

namespace schedscope {

Trace::Trace(ClusterPtr judged, const Pod& subject, std::shared_ptr<const Configuration> settings,
             const Profile& chosen)
    : Decision(std::move(judged), subject), configuration(std::move(settings)), profile(chosen) {
    schedulerName = profile.schedulerName;
    plugins.reserve(profile.members.size());
    steps.reserve(3 * profile.members.size());
    filters.reserve(profile.at(Point::Filter).size());
    for (const Profile::Member& member : profile.members) {
        plugins.push_back(member.make(attempt));
    }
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

void afterRefusal(const Trace& trace, WaitingPods& waitingPods) {
    if (trace.outcome == Outcome::Unschedulable) {
        std::ranges::for_each(trace.plugins, [&](const auto& plugin) { plugin->afterRefusal(waitingPods); });
    }
}

bool losesNomination(const Trace& trace) {
    return trace.outcome == Outcome::Unschedulable && !trace.pod.nominatedNodeName.empty() && trace.preemptionStatus &&
           trace.preemptionStatus->reason.starts_with("preemption: 0/");
}

} // namespace schedscope
