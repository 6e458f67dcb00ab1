#include "diagnosis/Refusal.h"

#include "diagnosis/Insights.h"
#include "diagnosis/NodeGroups.h"
#include "model/Fields.h"

#include <set>

namespace schedscope {
namespace {

using Prospect = Diagnosis::Prospect;
using Weight = Account::Weight;

Text withScope(const Diagnosis& diagnosis, const Text& cause) {
    if (diagnosis.narrowers.empty() || diagnosis.scope().empty()) {
        return cause;
    }
    std::vector<NodeIndex> scope(diagnosis.scope().begin(), diagnosis.scope().end());
    std::ranges::sort(scope, {}, [&](NodeIndex node) { return diagnosis.decision.nameOf(node).view(); });
    const Text rules = describeRules(diagnosis.rules, diagnosis.narrowers);
    return scope.size() <= 3 ? Text::tr("because of %1 it may only use %2, and %3", rules,
                                        nodeListText(diagnosis.decision, scope), cause)
                             : Text::tr("because of %1 it may only use %2 of the %3, and %4", rules, scope.size(),
                                        nodesText(diagnosis.ranking.size()), cause);
}

Text describeCause(const Diagnosis& diagnosis) {
    const auto blockers = diagnosis.rules.listOf(diagnosis.blockers);
    std::set<std::string_view> plugins;
    std::ranges::transform(blockers, std::inserter(plugins, plugins.end()), &Rule::plugin);
    const Text names = describeRules(diagnosis.rules, diagnosis.blockers);
    const Text failings = Text::join(textsOf(blockers, &Rule::failing), " or ");
    Text cause;
    if (diagnosis.scope().empty()) {
        cause = blockers.size() == 1 ? Text::tr("no node satisfies %1", names)
                                     : Text::tr("no node satisfies %1 together", names);
    } else if (diagnosis.scope().size() == 1) {
        cause = diagnosis.narrowers.empty()
                    ? Text::tr("%1 %2", diagnosis.decision.nameOf(diagnosis.closest()), failings)
                    : Text::tr("that node %1", failings);
    } else {
        cause = diagnosis.narrowers.empty()
                    ? Text::tr("each of the %1 %2", nodesText(diagnosis.scope().size()), failings)
                    : Text::tr("each of them %1", failings);
    }
    cause = withScope(diagnosis, cause);
    return diagnosis.prospect == Prospect::Never
               ? Text::tr("It can never fit as things are: %1 (%2).", cause, Text::list(textsOf(plugins)))
               : Text::tr("It does not fit now: %1 (%2).", cause, Text::list(textsOf(plugins)));
}

Text describeClosest(const Diagnosis& diagnosis, std::vector<Text> clauses) {
    clauses.insert(clauses.begin(), detailOn(diagnosis.decision, diagnosis.closest()));
    const Text detail = Text::join(std::move(clauses), "; ");
    return diagnosis.scope().size() == 1
               ? Text::tr("On that node, %1.", detail)
               : Text::tr("Closest is %1: %2.", diagnosis.decision.nameOf(diagnosis.closest()), detail);
}

Text describeWait(const Diagnosis& diagnosis) {
    if (!diagnosis.awaited) {
        return {};
    }
    const auto& [node, pods] = *diagnosis.awaited;
    const Text wait = Text::tr("It will fit by itself on %1 once the terminating %2 is gone",
                               diagnosis.decision.nameOf(node), podListText(pods));
    const auto overdue = diagnosis.decision.cluster->now() -
                         readTime(pods.front()->document["metadata"]["deletionTimestamp"]).value_or(Time::max());
    return overdue > std::chrono::minutes(1)
               ? Text::tr("%1, but that is %2 overdue, so it may be stuck.", wait, formatAge(overdue))
               : Text::tr("%1.", wait);
}

} // namespace

void tellRefusal(Account& account, const Diagnosis& diagnosis) {
    const Insights found = Insights::of(diagnosis);
    if (const PluginStatus& refusal = diagnosis.decision.preFilterFailure; refusal.isFailure()) {
        account.add(Weight::Essential,
                    Text::tr("No node is even tried: %1 (%2).",
                             refusal.detail.empty() ? refusal.reason : refusal.detail, refusal.plugin));
        account.addEach(Weight::Telling, found.missingObjects);
        return;
    }
    account.add(Weight::Essential, describeCause(diagnosis));
    account.add(Weight::Helpful, describeClosest(diagnosis, found.aboutClosestNode));
    account.addEach(Weight::Telling, insights::stalledRollout(diagnosis));
    account.addEach(Weight::Telling, found.mismatches);
    account.addEach(Weight::Telling, found.causes);
    account.addEach(Weight::Helpful, found.alternatives);
    account.addEach(Weight::Helpful, found.background);
    account.add(Weight::Helpful, insights::undercounted(diagnosis));
    account.add(diagnosis.decision.preemption ? Weight::Telling : Weight::Essential, describeWait(diagnosis));
}

} // namespace schedscope
