#include "framework/Scheduler.h"

#include "framework/Phases.h"

#include <fmt/format.h>

namespace schedscope {
namespace {

void runPreEnqueue(Trace& trace) {
    for (const std::size_t member : trace.profile.at(Point::PreEnqueue)) {
        const std::string name(trace.profile.members[member].info.name);
        const Status status = trace.plugins[member]->preEnqueue();
        trace.steps.push_back({Point::PreEnqueue, name, status, trace.gate.isSuccess()});
        if (trace.gate.isSuccess() && !status.isSuccess()) {
            trace.gate = {status, name};
        }
    }
    trace.steps.push_back({Point::QueueSort, std::string(trace.profile.queueSort().name), {}, trace.gate.isSuccess()});
}

std::size_t nodesWanted(const Trace& trace) {
    constexpr std::size_t least = 100;
    const auto& extenders = trace.configuration->extenders;
    const auto filters = [](const ExtenderConfig& each) { return !each.filterVerb.empty(); };
    if (trace.profile.at(Point::Score).empty() && std::ranges::none_of(extenders, filters)) {
        return 1;
    }
    std::size_t count = trace.cluster->nodes().size();
    if (!trace.narrowedBy.empty()) {
        count -= std::ranges::count(trace.firstFailures, Verdict::narrowedAway,
                                    [](Failure each) { return each.verdict.cause(); });
    }
    auto percentage = static_cast<std::size_t>(trace.profile.percentageOfNodesToScore);
    if (percentage == 0) {
        percentage = 50 - std::min<std::size_t>(count / 125, 45);
    }
    return count < least ? count : std::max(least, count * percentage / 100);
}

Precedent::FailureCounts countFailures(const Trace& trace) {
    Precedent::FailureCounts counts;
    absl::flat_hash_map<std::uint64_t, std::size_t> positions;
    // Neighbours mostly fail alike, so they are counted in runs.
    for (auto run = trace.firstFailures.begin(); run != trace.firstFailures.end();) {
        const Failure failure = *run;
        const auto start = std::exchange(
            run, std::find_if(run, trace.firstFailures.end(), [failure](Failure each) { return each != failure; }));
        const auto [entry, isNew] = positions.try_emplace(std::bit_cast<std::uint64_t>(failure), counts.size());
        (isNew ? counts.emplace_back(failure, 0) : counts[entry->second]).second += run - start;
    }
    return counts;
}

std::string filterMessage(const Trace& trace, Precedent* precedent) {
    ReasonHistogram histogram(trace);
    if (trace.preFilterFailure.isFailure()) {
        return fmt::format("{} {}.", histogram.message(), trace.preFilterFailure.reason);
    }
    const bool areKnown = precedent != nullptr && precedent->hasSameVerdicts && !precedent->counts.empty();
    const Precedent::FailureCounts counts = areKnown ? precedent->counts : countFailures(trace);
    if (precedent != nullptr) {
        precedent->nextCounts = counts;
    }
    std::size_t narrowedAway = 0;
    for (const auto& [failure, count] : counts) {
        if (failure.verdict.cause() == Verdict::narrowedAway) {
            narrowedAway += count;
        } else {
            histogram.add(failure, count);
        }
    }
    if (trace.cluster->release().narrowingHasReason) {
        histogram.add("node(s) didn't satisfy plugin(s) " + trace.narrowedBy, narrowedAway);
    }
    return histogram.message();
}

/// Upstream's PostFilter message: one plugin's alone if it ends the round.
std::string runPostFilters(Trace& trace) {
    std::vector<Text> reasons;
    for (const std::size_t member : trace.profile.at(Point::PostFilter)) {
        const Status status = trace.plugins[member]->postFilter(trace);
        const PluginInfo& info = trace.profile.members[member].info;
        trace.steps.push_back({Point::PostFilter, std::string(info.name), status});
        if (info.preempts) {
            trace.preemptionStatus = status;
        }
        if (status.code != Code::Unschedulable) {
            return status.reason;
        }
        reasons.emplace_back(status.reason);
    }
    return Text::join(reasons, ", ").str();
}

Outcome runCycle(Trace& trace, Precedent* precedent) {
    if (trace.cluster->nodes().size() == 0) {
        trace.cycleMessage = "no nodes available to schedule pods";
        return Outcome::Unschedulable;
    }
    runFilters(trace, precedent);
    trace.nodesWanted = nodesWanted(trace);
    if (trace.feasible.empty()) {
        const std::string message = filterMessage(trace, precedent);
        trace.cycleMessage = Text::join({message, runPostFilters(trace)}, " ").str();
        return trace.preemption ? Outcome::Preempts : Outcome::Unschedulable;
    }
    trace.someNodePassed = true;
    const auto nominated = trace.cluster->nodes().find(trace.pod.nominatedNodeName);
    trace.keepsNomination = nominated && trace.isFeasible(*nominated);
    if (nominated && trace.keepsNomination) {
        trace.bestNodes = {*nominated};
    } else if (trace.feasible.size() == 1) {
        trace.bestNodes = trace.feasible;
    } else {
        runScores(trace, precedent);
    }
    return Outcome::Schedulable;
}

void collectDoubts(Trace& trace) {
    for (const Text& caveat : trace.profile.caveats) {
        trace.doubts.push_back({{}, caveat});
    }
    for (const std::string& plugin : trace.profile.unknownPlugins) {
        trace.doubts.push_back(
            {plugin, Text::tr("The profile enables %1, which is not modelled and did not run", plugin)});
    }
    for (std::size_t member = 0; member < trace.plugins.size(); ++member) {
        for (Text& cause : trace.plugins[member]->doubts()) {
            trace.doubts.push_back({std::string(trace.profile.members[member].info.name), std::move(cause)});
        }
    }
}

} // namespace

Scheduler::Scheduler(Configuration configuration, std::shared_ptr<const ExtenderTransport> transport)
    : configuration_(std::make_shared<const Configuration>(std::move(configuration))),
      transport_(std::move(transport)) {}

bool Scheduler::holdsGangOf(const Pod& pod) const {
    const Profile* profile = pod.gangApi == GangApi::None ? nullptr : configuration_->findProfile(pod.schedulerName);
    return profile != nullptr && profile->holdsGangOf(pod);
}

std::vector<const Pod*> Scheduler::queue(const Cluster& cluster) const {
    std::vector<const Pod*> pods = cluster.waitingPods();
    const PluginInfo& sort = configuration_->profiles.front().queueSort();
    if (sort.queuedSince != nullptr) {
        std::ranges::stable_sort(pods, {}, [&](const Pod* pod) {
            return std::pair(-std::int64_t{pod->priority}, sort.queuedSince(cluster, *pod));
        });
    } else {
        std::ranges::stable_sort(pods,
                                 [&](const Pod* first, const Pod* second) { return sort.queueOrder(*first, *second); });
    }
    return pods;
}

std::shared_ptr<Trace> Scheduler::judge(const ClusterPtr& cluster, const Pod& pod, Precedent* precedent) const {
    const Profile* own = configuration_->findProfile(pod.schedulerName);
    auto trace =
        std::make_shared<Trace>(cluster, pod, configuration_, own == nullptr ? configuration_->defaultProfile() : *own);

    // A pod that upstream would not try still gets its cycle, to show what would happen if it did.
    runPreEnqueue(*trace);
    const bool isTried = own != nullptr && trace->gate.isSuccess() && pod.refusal().empty();
    addExtenders(*trace, isTried);
    try {
        trace->cycleOutcome = runCycle(
            *trace, precedent != nullptr && trace->extenders.empty() && precedent->holdsFor(pod) ? precedent : nullptr);
    } catch (const Error& error) {
        trace->cycleOutcome = Outcome::Error;
        trace->cycleMessage = error.what();
        trace->feasible.clear();
        trace->scores.clear();
    }
    collectDoubts(*trace);

    if (isTried) {
        trace->outcome = trace->cycleOutcome;
        trace->message = trace->cycleMessage;
    } else if (!pod.refusal().empty()) {
        trace->outcome = Outcome::Rejected;
        trace->message = pod.refusal();
    } else if (own == nullptr) {
        trace->outcome = Outcome::NoProfile;
    } else {
        trace->outcome = Outcome::Gated;
        trace->message = trace->gate.reason;
    }
    return trace;
}

void Scheduler::addExtenders(Trace& trace, bool mayCall) const {
    for (const ExtenderConfig& extender : configuration_->extenders) {
        if (!extender.isInterestedIn(trace.pod)) {
            continue;
        }
        if (transport_ && mayCall) {
            trace.extenders.push_back(std::make_unique<Extender>(trace.attempt, extender, transport_));
        } else {
            trace.doubts.push_back(
                {extender.name(), Text::tr("%1 was not called, and may refuse or prefer nodes", extender.name())});
        }
    }
}

} // namespace schedscope
