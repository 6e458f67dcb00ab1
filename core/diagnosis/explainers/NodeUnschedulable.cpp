#include "diagnosis/FilterCause.h"
#include "diagnosis/NodeGroups.h"
#include "diagnosis/TaintCause.h"
#include "diagnosis/explainers/Explainer.h"

namespace schedscope::explainers {
namespace {

class NodeUnschedulableExplainer final : public FilterExplainer {
public:
    using FilterExplainer::FilterExplainer;

    Traits traits() const override { return {Text::tr("cordon"), Category::Taints}; }

    void addRules(RuleCollector& rules) const override {
        rules.addToAll({.name = Text::tr("cordons"), .failing = Text::tr("is cordoned"), .role = Rule::Role::Repels},
                       Breach::Passing);
    }

    Cause findCause(const Diagnosis& diagnosis, const Rule& rule) const override {
        return causeOfRepulsion(*diagnosis.decision.cluster, diagnosis.decision.pod, diagnosis.nodesBreaking(rule));
    }

    void proposeRemedies(const Obstacle& obstacle) const override {
        if (obstacle.cluster().hypothesis().givesUp(obstacle.node().name)) {
            return;
        }
        // Where most nodes that would do are cordoned, somebody has most likely forgotten to finish.
        const auto diagnosis = Diagnosis::of(obstacle.decision);
        const bool isTheCause = diagnosis && causeOfFiltering(*diagnosis).code == CauseCode::Cordoned;
        std::vector<NodeIndex> nodes =
            isTheCause ? diagnosis->nodesBreakingOnly(Rule::Role::Repels) : std::vector<NodeIndex>();
        std::erase_if(nodes, [&](NodeIndex node) {
            return !obstacle.cluster().nodes()[node].unschedulable || diagnosis->isOutForGood(node) ||
                   obstacle.cluster().hypothesis().givesUp(obstacle.decision.nameOf(node));
        });
        if (nodes.empty()) {
            nodes = {obstacle.index};
        }
        const auto isOpen = [&](NodeIndex node) {
            return !obstacle.cluster().nodes()[node].unschedulable && !diagnosis->isOutForGood(node);
        };
        const bool areMostCordoned =
            isTheCause && std::ranges::count_if(diagnosis->candidates(), isOpen) < std::ssize(nodes);
        std::vector<std::string> operands = {"uncordon"};
        std::ranges::transform(nodes, std::back_inserter(operands),
                               [&](NodeIndex node) { return obstacle.decision.nameOf(node).str(); });
        obstacle
            .propose({.kind = "uncordon",
                      .harm = areMostCordoned ? harm::slip
                              : isTheCause    ? harm::weakerRule
                                              : harm::dangerous,
                      .title = Text::tr("Uncordon %1", nodeListText(obstacle.decision, nodes)),
                      .openedNode = obstacle.decision.nameOf(nodes.front())})
            .run(commandLine(operands))
            .causing(Text::tr("Make sure first that the maintenance is over."));
    }

    void addExcerpts(ExcerptBuilder& out) const override {
        const Document fields = withOnly("unschedulable", out.node.unschedulable);
        out.supply(out.node, fields, {&fields["unschedulable"]});
    }
};

} // namespace

ExplainerPtr nodeUnschedulable(const PluginInfo& plugin) {
    return std::make_unique<NodeUnschedulableExplainer>(plugin);
}

} // namespace schedscope::explainers
