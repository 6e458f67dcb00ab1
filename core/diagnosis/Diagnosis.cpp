#include "diagnosis/Diagnosis.h"

#include "model/Fields.h"

#include <bit>

namespace schedscope {
namespace {

using Prospect = Diagnosis::Prospect;

bool fitsButForNominees(const Trace& trace, NodeIndex node) {
    return std::ranges::all_of(trace.filters, [&](const FilterRun& run) {
        const auto trial = run.ranFilter ? run.plugin->trial() : nullptr;
        if (trial) {
            trial->moveTo(node);
        }
        return (trial ? trial->verdict() : run.verdicts[node]).passed();
    });
}

} // namespace

std::optional<Diagnosis> Diagnosis::of(const Trace& trace) {
    const bool isRefused = trace.cycleOutcome == Outcome::Unschedulable || trace.cycleOutcome == Outcome::Preempts;
    return isRefused && !trace.filters.empty() ? std::optional(Diagnosis(trace)) : std::nullopt;
}

Diagnosis::Diagnosis(const Trace& judged) : trace(judged), book(judged) {
    rankNodes();
    conflicts = book.smallestCovers(ranking, ~RuleSet{0});
    const RuleSet confining = book.withRole(Rule::Role::Confines);
    const auto covers =
        scope().empty() ? book.smallestCovers(ranking, confining) : book.smallestCovers(scope(), ~RuleSet{0});
    blockers = covers.empty() ? 0 : covers.front();
    if (!scope().empty() && scopeSize_ < ranking.size()) {
        // Its own rules come first: a taint matters only where they leave the node in.
        for (const NodeIndex node : NodeSpan(ranking).subspan(scopeSize_)) {
            const RuleSet broken = book.brokenBy[node];
            narrowers |= broken & ((broken & confining) != 0 ? confining : book.withRole(Rule::Role::Fences));
        }
    }
    findProspect();
}

void Diagnosis::rankNodes() {
    const RuleSet confining = book.withRole(Rule::Role::Confines);
    const RuleSet fencing = book.withRole(Rule::Role::Fences);
    const auto tierOf = [&](NodeIndex node) {
        return std::pair(std::popcount(book.brokenBy[node] & confining), (book.brokenBy[node] & fencing) != 0);
    };
    const NodeSpan all = trace.cluster->nodes().byName();
    ranking.assign(all.begin(), all.end());
    std::ranges::stable_sort(ranking, {}, [&](NodeIndex node) {
        return std::tuple(tierOf(node), std::popcount(book.brokenBy[node]), book.distances[node]);
    });
    if (const auto best = tierOf(closest()); best.first == 0) {
        scopeSize_ = std::ranges::count(ranking, best, tierOf);
    }
}

void Diagnosis::findProspect() {
    const auto isOutForGood = [&](NodeIndex node) {
        return std::ranges::any_of(book.rules,
                                   [&](const Rule& rule) { return rule.breaches[node] == Rule::Breach::Lasting; });
    };
    if (std::ranges::all_of(ranking, isOutForGood)) {
        prospect = Prospect::Never;
    } else if (!trace.preFilterFailure.isFailure()) {
        std::vector<NodeIndex> nodes(scope().begin(), scope().end());
        std::ranges::stable_partition(
            nodes, [&](NodeIndex node) { return trace.nameOf(node) == trace.pod.nominatedNodeName; });
        awaited = Vacancy::find(trace, nodes, [](const Pod& pod) { return pod.terminating; });
        prospect = awaited ? Prospect::ByItself : Prospect::NotNow;
        stall = awaited ? std::nullopt : StalledRollout::of(trace);
        // Where room is about to come free, or is only promised to another pod, is the story, however large the gap.
        const auto isTelling = [&](NodeIndex node) {
            return awaited ? node == awaited->node : !trace.nomineesOn(node).empty() && fitsButForNominees(trace, node);
        };
        std::stable_partition(ranking.begin(), ranking.begin() + std::ssize(scope()), isTelling);
    }
}

const Rule* Diagnosis::blocker(std::string_view plugin) const {
    const auto list = book.listOf(blockers);
    const auto found = std::ranges::find(list, plugin, &Rule::plugin);
    return found == list.end() ? nullptr : *found;
}

std::string_view nameOf(Prospect prospect) {
    return std::array{"ByItself", "NotNow", "Never"}[static_cast<std::size_t>(prospect)];
}

Text describeRules(const Rulebook& book, RuleSet rules) {
    return Text::list(textsOf(book.listOf(rules), &Rule::name), 5);
}

Text detailOn(const Trace& trace, NodeIndex node) {
    std::vector<Text> details;
    for (Rejection& rejection : trace.rejections(node)) {
        if (!contains(details, rejection.finding.detail)) {
            details.push_back(std::move(rejection.finding.detail));
        }
    }
    return Text::join(std::move(details), "; ");
}

} // namespace schedscope
