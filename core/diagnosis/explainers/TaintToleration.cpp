#include "diagnosis/NearMisses.h"
#include "diagnosis/NodeGroups.h"
#include "diagnosis/explainers/Explainer.h"
#include "model/TaintMeaning.h"

namespace schedscope::explainers {
namespace {

/// The toleration that was probably written for this taint, but does not match it.
const Toleration* missedToleration(const Taint& taint, std::span<const Toleration> tolerations) {
    const auto found = std::ranges::find_if(tolerations, [&](const Toleration& each) {
        const bool isAboutOtherValue = each.key == taint.key && !each.value.empty() && each.value != taint.value &&
                                       !likelyWord(each.value, {taint.value});
        return !each.key.view().starts_with("node.kubernetes.io/") && !isAboutOtherValue &&
               (each.key == taint.key || likelyWord(each.key, {taint.key}));
    });
    return found == tolerations.end() ? nullptr : &*found;
}

std::vector<Taint> untoleratedOn(const Decision& decision, NodeIndex node) {
    std::vector<Taint> taints;
    std::ranges::copy_if(decision.cluster->nodes()[node].taints, std::back_inserter(taints), [&](const Taint& taint) {
        return taint.blocksScheduling() && !isTolerated(taint, decision.pod.tolerations);
    });
    return taints;
}

Text missedTolerations(const Diagnosis& diagnosis) {
    const RuleSet repelling = diagnosis.rules.withRole(Rule::Role::Repels);
    for (const NodeIndex node : diagnosis.ranking) {
        if (node != diagnosis.closest() && !diagnosis.rules.brokenBy[node].isSubsetOf(repelling)) {
            continue;
        }
        for (const Taint& taint : untoleratedOn(diagnosis.decision, node)) {
            if (const Toleration* toleration = missedToleration(taint, diagnosis.decision.pod.tolerations)) {
                const bool valueDiffers =
                    toleration->op == Toleration::Operator::Equal && toleration->value != taint.value;
                return Text::tr("Its toleration of %1 nearly matches the taint %2, but the %3 differs.",
                                toleration->key, taint.str(),
                                toleration->key != taint.key ? Text::tr("key")
                                : valueDiffers               ? Text::tr("value")
                                                             : Text::tr("effect"));
            }
        }
    }
    return {};
}

Text roomBehindTaints(const Diagnosis& diagnosis) {
    const Decision& decision = diagnosis.decision;
    const RuleSet repelling = diagnosis.rules.withRole(Rule::Role::Repels);
    std::vector<NodeIndex> nodes;
    std::set<std::string> written;
    for (const NodeIndex node : NodeSpan(diagnosis.ranking).subspan(diagnosis.scope().size())) {
        const std::vector<Taint> taints = untoleratedOn(decision, node);
        if (diagnosis.rules.brokenBy[node].isSubsetOf(repelling) &&
            std::ranges::count(taints, TaintMeaning::Guard, meaningOf) == 0) {
            nodes.push_back(node);
            std::ranges::transform(taints, std::inserter(written, written.end()), &Taint::str);
        }
    }
    if (nodes.empty()) {
        return {};
    }
    const bool areCordoned =
        std::ranges::all_of(nodes, [&](NodeIndex node) { return decision.cluster->nodes()[node].unschedulable; });
    return areCordoned || written.empty()
               ? Text::tr("It would fit on %1, but for a cordon (NodeUnschedulable).", nodeListText(decision, nodes))
               : Text::tr("It would fit on %1, but for the taint %2 (TaintToleration).", nodeListText(decision, nodes),
                          Text::list(textsOf(written)));
}

class TaintTolerationExplainer final : public FilterExplainer {
public:
    using FilterExplainer::FilterExplainer;

    Traits traits() const override {
        return {.topic = Text::tr("taints"), .category = Category::Taints, .refusesByDesign = true};
    }

    void addRules(RuleCollector& rules) const override {
        const Rule rule{.name = Text::tr("taints"),
                        .failing = Text::tr("has a taint that it does not tolerate"),
                        .role = Rule::Role::Repels};
        for (const NodeIndex node : rules.refusedNodes()) {
            const bool lasts = std::ranges::any_of(untoleratedOn(rules.decision, node), [](const Taint& taint) {
                return meaningOf(taint) != TaintMeaning::Condition;
            });
            rules.add(node, rule, lasts ? Breach::Lasting : Breach::Passing);
        }
    }

    void addInsights(const Diagnosis& diagnosis, Insights& insights) const override {
        insights.mismatches.push_back(missedTolerations(diagnosis));
        insights.alternatives.push_back(roomBehindTaints(diagnosis));
    }

    void proposeRemedies(const Obstacle& obstacle) const override {
        const Node& node = obstacle.node();
        const Taint& taint = *firstBlockingTaint(node.taints, obstacle.pod().tolerations);
        const std::string written = taint.str();
        const std::string effect = written.substr(written.rfind(':') + 1);
        const TaintMeaning meaning = meaningOf(taint);
        const Document toleration =
            Document::mapping(
                {{"key", taint.key}, {"effect", effect}, {"operator", taint.value.empty() ? "Exists" : "Equal"}})
                .with({"value"}, taint.value.empty() ? Document() : Document(taint.value));
        const int cost = missedToleration(taint, obstacle.pod().tolerations) == nullptr ? harm::exception : harm::slip;
        const Text risk =
            meaning == TaintMeaning::Guard
                ? Text::tr("That taint protects the control plane or the cluster's add-ons from other pods.")
            : meaning == TaintMeaning::Condition
                ? Text::tr("That taint marks a node that is unwell or leaving, where the pod may not run. "
                           "Mend the node instead.")
                : Text();
        const int danger = meaning == TaintMeaning::Dedication ? 0 : harm::dangerous;
        obstacle
            .propose({"tolerate", cost + danger, Text::tr("Tolerate the taint %1", written),
                      [=](const Document& spec) { return spec.withAppended({"tolerations"}, toleration); }})
            .causing(danger > 0 ? risk : Text::tr("It may then use any node that was set aside with %1.", written));
        // A controller would put a condition's taint straight back.
        if (meaning != TaintMeaning::Condition) {
            obstacle
                .propose({.kind = "untaint",
                          .harm = harm::sharedChange + danger,
                          .title = Text::tr("Take the taint %1 off %2", written, node.name),
                          .openedNode = node.name})
                .run(commandLine({"taint", "nodes", node.name.str(), taint.key.str() + ':' + effect + '-'}))
                .causing(Text::join({risk, Text::tr("Every pod may then land on %1.", node.name)}, " "));
        }
    }

    void addExcerpts(ExcerptBuilder& out) const override {
        const Document taints = withOnly("taints", out.node.document["spec"]["taints"]);
        const Marks blocking = itemsWhere(taints["taints"], [&](const Document& each) {
            const Taint taint = Taint::read(each);
            return taint.blocksScheduling() && !isTolerated(taint, out.pod.tolerations);
        });
        const Document tolerations = withOnly("tolerations", out.spec()["tolerations"]);
        Marks missed;
        for (const Document* taint : blocking) {
            if (const Toleration* near = missedToleration(Taint::read(*taint), out.pod.tolerations)) {
                missed.push_back(&tolerations["tolerations"].items()[near - out.pod.tolerations.data()]);
            }
        }
        out.demand(out.pod, tolerations, missed);
        out.supply(out.node, taints, blocking);
    }
};

} // namespace

ExplainerPtr taintToleration(const PluginInfo& plugin) {
    return std::make_unique<TaintTolerationExplainer>(plugin);
}

} // namespace schedscope::explainers
