#include "framework/DryRun.h"
#include "framework/Phases.h"
#include "model/Fields.h"

#include <cstring>
#include <fmt/format.h>

namespace schedscope {
namespace {

class Filtering {
public:
    Filtering(Trace& trace, Precedent* precedent)
        : trace_(trace), precedent_(precedent), nodes_(trace.cluster->nodes()), prepared_(trace.plugins.size()),
          ownNomination_(nodes_.find(trace.pod.nominatedNodeName)) {}

    void run() {
        findNominees();
        for (const std::size_t member : profile().at(Point::PreFilter)) {
            preFilter(member);
        }
        for (const std::size_t member : profile().at(Point::Filter)) {
            filter(member);
        }
        for (const std::size_t member : profile().at(Point::PreFilter)) {
            if (!contains(profile().at(Point::Filter), member) &&
                (prepared_[member].narrowing || prepared_[member].status.isFailure())) {
                addRun(member, false);
            }
        }
        if (takeFeasibleFromPrecedent()) {
            return;
        }
        findFirstFailures();
        applyNarrowing();
        applyPreFilterFailure();
        throwAnyError();
        findFeasible();
        callExtenders();
    }

private:
    struct Prepared {
        Status status;
        std::optional<std::set<Symbol>> narrowing;
        std::uint32_t run = 0;
    };

    const Profile& profile() const { return trace_.profile; }
    const PluginInfo& infoOf(std::size_t member) const { return profile().members[member].info; }
    bool hasStopped() const {
        return trace_.preFilterFailure.isFailure() && trace_.preFilterFailure.code != Code::Unschedulable;
    }

    /// A scheduler knows only the nominations of pods in its own queue.
    void findNominees() {
        for (const Pod* other : trace_.cluster->nominatedPods()) {
            const auto node = nodes_.find(other->nominatedNodeName);
            if (node && other != &trace_.pod && other->priority >= trace_.pod.priority &&
                (other->gates.empty() || trace_.cluster->release().gatedNominationsHold) &&
                trace_.configuration->findProfile(other->schedulerName) != nullptr) {
                trace_.nominees[*node].push_back(Resident::of(*other, trace_.cluster->release()));
            }
        }
    }

    void preFilter(std::size_t member) {
        Prepared& prepared = prepared_[member];
        const std::string_view name = infoOf(member).name;
        prepared.status = trace_.plugins[member]->preFilter();
        if (prepared.status.isSuccess()) {
            prepared.narrowing = trace_.plugins[member]->narrowing();
        }
        if (prepared.narrowing && prepared.narrowing->empty()) {
            prepared.status = Status::unresolvable(fmt::format("node(s) didn't satisfy plugin {}", name));
        }
        trace_.steps.push_back({Point::PreFilter, std::string(name), prepared.status, !hasStopped()});
        if (hasStopped()) {
            return;
        }
        if (prepared.narrowing) {
            intersectNarrowing(name, *prepared.narrowing);
        }
        if (prepared.status.isFailure() && !hasStopped()) {
            const std::string first = trace_.preFilterFailure.plugin;
            trace_.preFilterFailure = {prepared.status, first.empty() ? std::string(name) : first};
        }
        if (trace_.preFilterFailure.isFailure() && (prepared.status.isFailure() || prepared.narrowing)) {
            failedAtPreFilter_ = member;
        }
    }

    void intersectNarrowing(std::string_view plugin, std::set<Symbol> names) {
        if (!narrowers_.empty()) {
            std::erase_if(names, [&](const Symbol& name) { return !allowedNames_.contains(name); });
        }
        allowedNames_ = std::move(names);
        narrowers_.insert(plugin);
        trace_.narrowedBy = fmt::format("[{}]", fmt::join(narrowers_, " "));
        if (allowedNames_.empty() && narrowers_.size() > 1) {
            trace_.preFilterFailure = {Status::unresolvable(fmt::format(
                                           "node(s) didn't satisfy plugin(s) {} simultaneously", trace_.narrowedBy)),
                                       std::string(plugin)};
        }
    }

    void filter(std::size_t member) {
        const PluginInfo& info = infoOf(member);
        Status& status = prepared_[member].status;
        if (contains(info.points, Point::PreFilter) && !contains(profile().at(Point::PreFilter), member)) {
            if (contains(info.needPreparation, Point::Filter)) {
                status = missingPreparation(info, Point::PreFilter);
            } else {
                trace_.plugins[member]->preFilter();
            }
        }
        Status summary = status;
        if (status.code != Code::Skip) {
            const FilterRun& run = addRun(member, status.isSuccess());
            summary = {run.worstCode(), {}, {}};
        }
        trace_.steps.push_back({Point::Filter, std::string(info.name), summary, !trace_.preFilterFailure.isFailure()});
    }

    FilterRun& addRun(std::size_t member, bool ranFilter) {
        Prepared& prepared = prepared_[member];
        prepared.run = static_cast<std::uint32_t>(trace_.filters.size());
        const PluginInfo& info = infoOf(member);
        FilterRun& run = trace_.filters.emplace_back(
            FilterRun{std::string(info.name), trace_.plugins[member].get(), {}, prepared.status, ranFilter});
        FilterRun* earlier = precedent_ != nullptr && ranFilter ? precedent_->filterOf(info.name) : nullptr;
        if (earlier != nullptr && info.reach != Reach::Anywhere) {
            takeVerdicts(run, *earlier, info.reach);
            return run;
        }
        const Verdict start =
            prepared.status.isFailure() ? Verdict(prepared.status.code, Verdict::refusedAtPreFilter) : Verdict();
        run.verdicts.resize(nodes_.size());
        if (ranFilter) {
            run.plugin->filter(run.verdicts);
        } else {
            run.verdicts.fill([start](NodeIndex) { return start; });
        }
        run.noteCodes();
        if (precedent_ != nullptr && precedent_->hasSameVerdicts) {
            precedent_->hasSameVerdicts =
                earlier != nullptr && std::memcmp(earlier->verdicts.values().data(), run.verdicts.values().data(),
                                                  run.verdicts.values().size_bytes()) == 0;
        }
        return run;
    }

    void takeVerdicts(FilterRun& run, FilterRun& earlier, Reach reach) {
        run.verdicts = std::move(earlier.verdicts);
        run.codes = earlier.codes;
        if (const auto node = precedent_->filledNode; node && reach == Reach::ItsNode) {
            const auto trial = run.plugin->trial();
            trial->moveTo(*node);
            if (const Verdict verdict = trial->verdict();
                verdict.bits() != std::exchange(run.verdicts[*node], verdict).bits()) {
                run.noteCodes();
                precedent_->hasSameVerdicts = false;
            }
        }
    }

    bool takeFeasibleFromPrecedent() {
        if (precedent_ == nullptr) {
            return false;
        }
        precedent_->hasSameVerdicts = precedent_->hasSameVerdicts && trace_.nominees.empty() && narrowers_.empty() &&
                                      !trace_.preFilterFailure.isFailure() &&
                                      precedent_->filters.size() == trace_.filters.size();
        if (precedent_->hasSameVerdicts) {
            trace_.firstFailures = std::move(precedent_->firstFailures);
            trace_.feasibleMask = std::move(precedent_->feasibleMask);
            trace_.feasible = std::move(precedent_->feasible);
        }
        return precedent_->hasSameVerdicts;
    }

    void findFirstFailures() {
        for (auto filter = static_cast<std::uint32_t>(trace_.filters.size()); filter-- > 0;) {
            const FilterRun& run = trace_.filters[filter];
            if (run.refusesAny()) {
                fillEach(trace_.firstFailures.values(), [filter, verdicts = run.verdicts.values(),
                                                         later = trace_.firstFailures.values()](std::size_t at) {
                    const std::uint32_t own = verdicts[at].bits();
                    const std::uint32_t nextFilter = later[at].filter;
                    const std::uint32_t nextBits = later[at].verdict.bits();
                    return Failure{own == 0 ? nextFilter : filter, Verdict::ofBits(own == 0 ? nextBits : own)};
                });
            }
        }
        if (trace_.nominees.empty()) {
            return;
        }
        DryRun dryRun(trace_);
        for (const auto& [node, pods] : trace_.nominees) {
            dryRun.moveTo(node);
            trace_.firstFailures[node] = dryRun.firstFailure();
            for (std::size_t filter = 0; filter < trace_.filters.size(); ++filter) {
                trace_.filters[filter].overrule(node, dryRun.verdictOf(filter));
            }
        }
    }

    void applyNarrowing() {
        constexpr Verdict cut = Verdict::unresolvable(Verdict::narrowedAway);
        for (const Prepared& prepared : prepared_) {
            if (!prepared.narrowing || prepared.status.isFailure()) {
                continue;
            }
            // Upstream filters a pod's nominated node before it narrows.
            NodeMask kept(nodes_.size());
            for (const Symbol& name : *prepared.narrowing) {
                if (const auto node = nodes_.find(name)) {
                    kept[*node] = 1;
                }
            }
            for (const NodeIndex node : nodes_.all()) {
                if (kept[node] == 0 && node != ownNomination_) {
                    trace_.filters[prepared.run].overrule(node, cut);
                    trace_.firstFailures[node] = {prepared.run, cut};
                }
            }
        }
    }

    void applyPreFilterFailure() {
        const Status& failure = trace_.preFilterFailure;
        if (!failure.isFailure()) {
            return;
        }
        const Failure everywhere{prepared_[failedAtPreFilter_].run, {failure.code, Verdict::refusedAtPreFilter}};
        trace_.firstFailures = PerNode<Failure>(nodes_.size(), everywhere);
    }

    void throwAnyError() const {
        if (std::ranges::none_of(trace_.filters, [](const FilterRun& run) { return run.gives(Code::Error); })) {
            return;
        }
        for (const NodeIndex node : nodes_.byName()) {
            if (const Failure failure = trace_.firstFailures[node]; failure.verdict.code() == Code::Error) {
                throw Error(errorMessage(failure));
            }
        }
    }

    void findFeasible() {
        trace_.feasibleMask = trace_.nodesStoppedBy(Code::Success);
        trace_.feasible = selectNodes(nodes_.byName(), trace_.feasibleMask);
    }

    std::string errorMessage(Failure failure) const {
        const std::string& plugin = trace_.filters[failure.filter].name;
        const std::string cause = fmt::to_string(fmt::join(trace_.reasons(failure), ", "));
        return trace_.preFilterFailure.isFailure() ? fmt::format(R"(running PreFilter plugin "{}": {})", plugin, cause)
                                                   : fmt::format(R"(running "{}" filter plugin: {})", plugin, cause);
    }

    void callExtenders() {
        for (const auto& extender : trace_.extenders) {
            const ExtenderConfig& config = extender->config();
            if (config.filterVerb.empty() || trace_.feasible.empty()) {
                continue;
            }
            try {
                applyExtender(*extender, extender->callFilter(trace_.feasible));
            } catch (const Error& error) {
                trace_.noteFailure(*extender, Point::Filter, error);
                if (!config.ignorable) {
                    throw;
                }
            }
        }
    }

    void applyExtender(const Extender& extender, PerNode<Verdict> verdicts) {
        const auto filter = static_cast<std::uint32_t>(trace_.filters.size());
        Status summary;
        for (const NodeIndex node : trace_.feasible) {
            if (!verdicts[node].passed()) {
                trace_.firstFailures[node] = {filter, verdicts[node]};
                summary.code = verdicts[node].code();
            }
        }
        findFeasible();
        const ExtenderConfig& config = extender.config();
        trace_.steps.push_back({Point::Filter, config.name(), summary});
        trace_.filters.push_back({config.name(), &extender, std::move(verdicts), {}, false, true});
        trace_.filters.back().noteCodes();
        trace_.attempt.scoresEmptyNodes |= !config.nodeCacheCapable && trace_.cluster->release().extenderNodesLosePods;
    }

    Trace& trace_;
    Precedent* precedent_;
    const NodeTable& nodes_;
    std::vector<Prepared> prepared_;
    std::optional<NodeIndex> ownNomination_;
    std::set<std::string_view> narrowers_;
    std::set<Symbol> allowedNames_;
    std::size_t failedAtPreFilter_ = 0;
};

} // namespace

void runFilters(Trace& trace, Precedent* precedent) {
    Filtering(trace, precedent).run();
}

Status missingPreparation(const PluginInfo& plugin, Point prePoint) {
    Status status =
        Status::error(fmt::format(R"(reading "{}{}" from cycleState: not found)", nameOf(prePoint), plugin.name));
    status.detail =
        Text::tr("the profile turns off the %1 of %2, which its next step needs", nameOf(prePoint), plugin.name);
    return status;
}

} // namespace schedscope
