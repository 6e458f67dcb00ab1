#include "diagnosis/NearMisses.h"
#include "diagnosis/NodeTrouble.h"
#include "diagnosis/Pools.h"
#include "diagnosis/TaintCause.h"
#include "diagnosis/explainers/Explainer.h"
#include "model/TaintMeaning.h"

namespace schedscope::explainers {
namespace {

std::vector<Taint> untoleratedOn(const Decision& decision, NodeIndex node) {
    std::vector<Taint> taints;
    std::ranges::copy_if(decision.cluster->nodes()[node].taints, std::back_inserter(taints), [&](const Taint& taint) {
        return taint.blocksScheduling() && !isTolerated(taint, decision.pod.tolerationsIn(decision.cluster->release()));
    });
    return taints;
}

struct Risk {
    int harm;
    Text warning = {};
};

Risk riskOfTolerating(const Obstacle& obstacle, const Taint& taint) {
    const NodeTable& nodes = obstacle.cluster().nodes();
    if (meaningOf(taint) == TaintMeaning::Condition) {
        return {harm::dangerous,
                Text::tr("That taint marks a node that is unwell or leaving, where the pod may not run.")};
    }
    if (missedToleration(taint, obstacle.pod().tolerations) != nullptr) {
        return {harm::slip};
    }
    if (std::ranges::all_of(nodes.byName(), [&](NodeIndex node) { return isControlPlane(nodes[node]); })) {
        return {harm::tuning, Text::tr("It then shares a node with the control plane.")};
    }
    const bool asks = asksForTaintedNodes(obstacle.cluster(), obstacle.pod(), taint);
    if (meaningOf(taint) == TaintMeaning::Guard && !asks) {
        return {harm::dangerous,
                Text::tr("That taint protects the control plane or the cluster's add-ons from other pods.")};
    }
    return asks ? Risk{harm::slip + 1}
                : Risk{harm::lastResort, Text::tr("Those nodes were set aside for others: ask whoever owns them.")};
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

    Cause findCause(const Diagnosis& diagnosis, const Rule& rule) const override {
        return causeOfRepulsion(*diagnosis.decision.cluster, diagnosis.decision.pod, diagnosis.nodesBreaking(rule));
    }

    void proposeRemedies(const Obstacle& obstacle) const override {
        const Node& node = obstacle.node();
        const Taint& taint = *gravestTaint(node, obstacle.pod().tolerationsIn(obstacle.cluster().release()));
        const std::string written = taint.str();
        const std::string effect = written.substr(written.rfind(':') + 1);
        const Document toleration =
            Document::mapping(
                {{"key", taint.key}, {"effect", effect}, {"operator", taint.value.empty() ? "Exists" : "Equal"}})
                .with({"value"}, taint.value.empty() ? Document() : Document(taint.value));
        const Risk risk = riskOfTolerating(obstacle, taint);
        obstacle
            .propose({"tolerate", risk.harm, Text::tr("Tolerate %1", written.substr(0, written.rfind(':'))),
                      [=](const Document& spec) { return spec.withAppended({"tolerations"}, toleration); }})
            .causing(risk.warning);
        // A controller would put a condition's taint straight back.
        if (meaningOf(taint) != TaintMeaning::Condition) {
            obstacle
                .propose({.kind = "untaint",
                          .harm = std::max(risk.harm, harm::exception) + harm::extraStep,
                          .title = Text::tr("Take the taint %1 off %2", written, node.name),
                          .openedNode = node.name})
                .run(commandLine({"taint", "nodes", node.name.str(), taint.key.str() + ':' + effect + '-'}))
                .causing(Text::join({risk.warning, Text::tr("Every pod may then land on %1.", node.name)}, " "));
        }
    }

    void addExcerpts(ExcerptBuilder& out) const override {
        const Document taints = withOnly("taints", out.node.document["spec"]["taints"]);
        const Marks blocking = itemsWhere(taints["taints"], [&](const Document& each) {
            const Taint taint = Taint::read(each);
            return taint.blocksScheduling() && !isTolerated(taint, out.pod.tolerationsIn(out.cluster.release()));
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
