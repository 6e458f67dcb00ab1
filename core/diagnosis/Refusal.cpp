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
    if (diagnosis.narrowers == 0 || diagnosis.scope().empty()) {
        return cause;
    }
    std::vector<NodeIndex> scope(diagnosis.scope().begin(), diagnosis.scope().end());
    std::ranges::sort(scope, {}, [&](NodeIndex node) { return diagnosis.trace.nameOf(node).view(); });
    const Text rules = describeRules(diagnosis.book, diagnosis.narrowers);
    return scope.size() <= 3 ? Text::tr("because of %1 it may only use %2, and %3", rules,
                                        nodeListText(diagnosis.trace, scope), cause)
                             : Text::tr("because of %1 it may only use %2 of the %3, and %4", rules, scope.size(),
                                        nodesText(diagnosis.ranking.size()), cause);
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
        cause = diagnosis.narrowers == 0 ? Text::tr("%1 %2", diagnosis.trace.nameOf(diagnosis.closest()), failings)
                                         : Text::tr("that node %1", failings);
    } else {
        cause = diagnosis.narrowers == 0 ? Text::tr("each of the %1 %2", nodesText(diagnosis.scope().size()), failings)
                                         : Text::tr("each of them %1", failings);
    }
    cause = withScope(diagnosis, cause);
    return diagnosis.prospect == Prospect::Never
               ? Text::tr("It can never fit as things are: %1 (%2).", cause, Text::list(textsOf(plugins)))
               : Text::tr("It does not fit now: %1 (%2).", cause, Text::list(textsOf(plugins)));
}

Text describeClosest(const Diagnosis& diagnosis) {
    const Text detail = Text::join({detailOn(diagnosis.trace, diagnosis.closest()),
                                    insights::whoHoldsTheRoom(diagnosis), insights::mutualAntiAffinity(diagnosis)},
                                   "; ");
    return diagnosis.scope().size() == 1
               ? Text::tr("On that node, %1.", detail)
               : Text::tr("Closest is %1: %2.", diagnosis.trace.nameOf(diagnosis.closest()), detail);
}

Text describeWait(const Diagnosis& diagnosis) {
    if (!diagnosis.awaited) {
        return {};
    }
    const auto& [node, pods] = *diagnosis.awaited;
    const Text wait = Text::tr("It will fit by itself on %1 once the terminating %2 is gone",
                               diagnosis.trace.nameOf(node), podListText(pods));
    const auto overdue = diagnosis.trace.cluster->now() -
                         readTime(pods.front()->document["metadata"]["deletionTimestamp"]).value_or(Time::max());
    return overdue > std::chrono::minutes(1)
               ? Text::tr("%1, but that is %2 overdue, so it may be stuck.", wait, formatAge(overdue))
               : Text::tr("%1.", wait);
}

void tellPreFilterRefusal(Account& account, const Diagnosis& diagnosis) {
    const Status& refusal = diagnosis.trace.preFilterFailure;
    const auto step = std::ranges::find_if(diagnosis.trace.steps, [](const Step& each) {
        return each.point == Point::PreFilter && each.status.isFailure();
    });
    account.add(Weight::Essential, Text::tr("No node is even tried: %1 (%2).",
                                            refusal.detail.empty() ? refusal.reason : refusal.detail, step->plugin));
    account.addEach(Weight::Telling, insights::misspeltClaims(diagnosis));
}

} // namespace

void tellRefusal(Account& account, const Diagnosis& diagnosis) {
    if (diagnosis.trace.preFilterFailure.isFailure()) {
        tellPreFilterRefusal(account, diagnosis);
        return;
    }
    account.add(Weight::Essential, describeCause(diagnosis));
    account.add(Weight::Helpful, describeClosest(diagnosis));
    account.addEach(Weight::Telling, insights::stalledRollout(diagnosis));
    for (const auto& insight : insights::telling) {
        account.add(Weight::Telling, insight(diagnosis));
    }
    account.add(Weight::Helpful, insights::fencedOffRoom(diagnosis));
    account.add(Weight::Helpful, insights::fragmentation(diagnosis));
    account.add(Weight::Helpful, insights::undercounted(diagnosis));
    account.add(diagnosis.trace.preemption ? Weight::Telling : Weight::Essential, describeWait(diagnosis));
}

} // namespace schedscope
