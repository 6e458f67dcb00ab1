#include "diagnosis/TaintCause.h"

#include "diagnosis/NearMisses.h"
#include "diagnosis/NodePhrases.h"
#include "diagnosis/NodeTrouble.h"
#include "diagnosis/Pools.h"
#include "model/Fields.h"
#include "model/Requests.h"

namespace schedscope {

namespace {

std::string withoutEffect(const Taint& taint) {
    return taint.value.empty() ? taint.key.str() : taint.key.str() + '=' + taint.value.str();
}

Text describeMiss(const Toleration& toleration, const Taint& taint) {
    if (isOldNameOf(toleration.key, taint.key)) {
        return Text::tr("It tolerates %1, the old name of the taint %2.", toleration.key, taint.key);
    }
    if (toleration.key != taint.key) {
        return Text::tr("It tolerates %1, but the taint is %2.", toleration.key, taint.key);
    }
    if (toleration.op == Toleration::Operator::Equal && toleration.value != taint.value) {
        return Text::tr("It tolerates %1=%2, but the taint is %1=%3.", taint.key, toleration.value, taint.value);
    }
    const Taint tolerated{taint.key, taint.value, toleration.effect.value_or(taint.effect)};
    return Text::tr("It tolerates %1, but the taint is %2.", tolerated.str(), taint.str());
}

} // namespace

bool asksForTaintedNodes(const Cluster& cluster, const Pod& pod, const Taint& taint) {
    const NodeTable& table = cluster.nodes();
    const ResourceList requests = totalRequests(pod, {});
    const auto isSelected = [&, selector = LabelSelector::of(pod.nodeSelector)](NodeIndex index) {
        const Node& node = table[index];
        const auto isOffered = [&](const ResourceList::Entry& each) {
            return !isExtendedResource(each.resource.view()) || each.quantity == Quantity() ||
                   node.allocatable.amount(each.resource) > 0;
        };
        return selector.matches(node.labels) && std::ranges::all_of(requests, isOffered) &&
               (!pod.nodeAffinity.required || pod.nodeAffinity.required->matches(node.labels, node.name));
    };
    const auto isTainted = [&](NodeIndex node) { return contains(table[node].taints, taint); };
    const auto isOtherChoice = [&](NodeIndex node) {
        return isSelected(node) && !isTainted(node) && !isReservedForControlPlane(table[node]);
    };
    return std::ranges::any_of(table.byName(), [&](NodeIndex node) { return isSelected(node) && isTainted(node); }) &&
           (requests.amount(taint.key) > 0 || std::ranges::none_of(table.byName(), isOtherChoice));
}

Cause causeOfRepulsion(const Cluster& cluster, const Pod& pod, NodeSpan nodes) {
    const NodeTable& table = cluster.nodes();
    const Node& first = table[nodes.front()];
    const Taint* taint = gravestTaint(first, pod.tolerationsIn(cluster.release()));
    const auto those = [&](const auto& test) {
        std::vector<NodeIndex> chosen;
        std::ranges::copy_if(nodes, std::back_inserter(chosen), [&](NodeIndex node) { return test(table[node]); });
        return chosen;
    };
    const std::vector<NodeIndex> tainted =
        those([&](const Node& node) { return taint != nullptr && contains(node.taints, *taint); });
    // A trouble that the control plane shares is the whole cluster's.
    const bool isEverywhere = taint != nullptr && std::ranges::all_of(table.byName(), [&](NodeIndex node) {
                                  return contains(table[node].taints, *taint);
                              });
    if (auto cause = taint == nullptr
                         ? std::nullopt
                         : causeBehindTaint(cluster, isEverywhere ? table.byName() : NodeSpan(tainted), *taint)) {
        return *cause;
    }
    if (first.unschedulable) {
        return causeOfCordon(cluster, those(std::mem_fn(&Node::unschedulable)));
    }

    const NodePhrases phrases(table, tainted);
    const auto pool = Pool::commonTo(table, tainted);
    Cause cause{CauseCode::Taint};
    if (const Toleration* missed = missedToleration(*taint, pod.tolerations)) {
        cause.headline = describeMiss(*missed, *taint);
        const Symbol& value = missed->op == Toleration::Operator::Equal ? missed->value : taint->value;
        cause.nearMiss = {Taint{missed->key, value, missed->effect.value_or(taint->effect)}.str(), taint->str()};
        cause.link(pod, cause.headline);
    } else if (pool && tainted.size() < table.size() && (!pod.nodeSelector.empty() || pod.nodeAffinity.required) &&
               asksForTaintedNodes(cluster, pod, *taint)) {
        cause.headline =
            Text::tr("It asks for the %1 pool, but does not tolerate %2.", pool->name, withoutEffect(*taint));
    } else {
        cause.headline = Text::tr("It does not tolerate the taint %1 on %2.", withoutEffect(*taint), phrases.object());
    }
    if (std::ranges::all_of(table.byName(), [&](NodeIndex node) { return isControlPlane(table[node]); })) {
        cause.note(Text::tr("The cluster has only control-plane nodes."));
    }
    return cause.rootedIn(cause.headline.str()).link(first, Text::tr("It has the taint %1.", taint->str()));
}

} // namespace schedscope
