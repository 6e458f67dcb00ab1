#include "analysis/diagnosis/Diagnosis.h"

#include "analysis/NodeGroups.h"
#include "analysis/diagnosis/Insights.h"
#include "model/Fields.h"

#include <bit>

namespace schedscope {
namespace {

using Prospect = Diagnosis::Prospect;

bool fitsButForNominees(const Trace& trace, NodeIndex node) {
    return std::ranges::all_of(trace.filters, [&](const FilterRun& run) {
        const auto trial = run.ruled ? run.plugin->trial() : nullptr;
        if (trial) {
            trial->moveTo(node);
        }
        return (trial ? trial->verdict() : run.verdicts[node]).passed();
    });
}

Text describeScope(const Diagnosis& diagnosis) {
    if (diagnosis.narrowers == 0 || diagnosis.scope().empty()) {
        return {};
    }
    std::vector<NodeIndex> scope(diagnosis.scope().begin(), diagnosis.scope().end());
    std::ranges::sort(scope, {}, [&](NodeIndex node) { return diagnosis.trace.nameOf(node).view(); });
    const Text rules = describeRules(diagnosis.book, diagnosis.narrowers);
    return scope.size() <= 3
               ? Text::tr("Because of %1, it may only use %2.", rules, nodeListText(diagnosis.trace, scope))
               : Text::tr("Because of %1, it may only use %2 of the %3.", rules, scope.size(),
                          nodesText(diagnosis.ranking.size()));
}

Text describeCause(const Diagnosis& diagnosis) {
    const auto blockers = diagnosis.book.listOf(diagnosis.blockers);
    std::set<std::string_view> plugins;
    std::ranges::transform(blockers, std::inserter(plugins, plugins.end()), &Rule::plugin);
    const Text names = describeRules(diagnosis.book, diagnosis.blockers);
    const Text failings = Text::join(textsOf(blockers, &Rule::failing), " or ");
    Text cause;
    if (diagnosis.scope().empty()) {
        cause = blockers.size() == 1 ? Text::tr("no node satisfies %1", names)
                                     : Text::tr("no node satisfies %1 together", names);
    } else if (diagnosis.scope().size() == 1) {
        cause = Text::tr("%1 %2", diagnosis.trace.nameOf(diagnosis.closest()), failings);
    } else {
        cause = diagnosis.narrowers == 0 ? Text::tr("each of the %1 %2", nodesText(diagnosis.scope().size()), failings)
                                         : Text::tr("each of them %1", failings);
    }
    return diagnosis.prospect == Prospect::Never
               ? Text::tr("It can never fit as things are: %1 (%2).", cause, Text::list(textsOf(plugins)))
               : Text::tr("It does not fit now: %1 (%2).", cause, Text::list(textsOf(plugins)));
}

Text describeClosest(const Diagnosis& diagnosis) {
    if (diagnosis.scope().empty() || diagnosis.stall) {
        return {};
    }
    const Text detail = detailOn(diagnosis.trace, diagnosis.closest());
    return diagnosis.scope().size() == 1
               ? Text::tr("On that node, %1.", detail)
               : Text::tr("Closest is %1: %2.", diagnosis.trace.nameOf(diagnosis.closest()), detail);
}

Text describeWait(const Diagnosis& diagnosis) {
    if (!diagnosis.awaited) {
        return {};
    }
    const auto& [node, pods] = *diagnosis.awaited;
    const Text wait = Text::tr("It will fit by itself on %1 once the terminating %2 is gone.",
                               diagnosis.trace.nameOf(node), podListText(pods));
    const auto overdue = diagnosis.trace.cluster->now() -
                         readTime(pods.front()->document["metadata"]["deletionTimestamp"]).value_or(Time::max());
    return overdue > std::chrono::minutes(1)
               ? Text::tr("%1 That is %2 overdue, so it may be stuck.", wait, formatAge(overdue))
               : wait;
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

Text describe(const Diagnosis& diagnosis) {
    const Status& refusal = diagnosis.trace.preFilterFailure;
    if (refusal.isFailure()) {
        const auto step = std::ranges::find_if(diagnosis.trace.steps, [](const Step& each) {
            return each.point == Point::PreFilter && each.status.isFailure();
        });
        return Text::join({Text::tr("No node is even tried: %1 (%2).",
                                    refusal.detail.empty() ? refusal.reason : refusal.detail, step->plugin),
                           insights::misspeltClaims(diagnosis)},
                          " ");
    }
    std::vector<Text> sentences = {describeScope(diagnosis), describeCause(diagnosis), describeClosest(diagnosis)};
    std::ranges::transform(insights::onRefusal, std::back_inserter(sentences),
                           [&](const auto& insight) { return insight(diagnosis); });
    sentences.push_back(describeWait(diagnosis));
    return Text::join(std::move(sentences), " ");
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
