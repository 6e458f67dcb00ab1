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

    void proposeRemedies(const Obstacle& obstacle) const override {
        const Symbol& name = obstacle.node().name;
        obstacle
            .propose({.kind = "uncordon",
                      .harm = harm::dangerous,
                      .title = Text::tr("Uncordon %1, if its maintenance is over", name),
                      .openedNode = name})
            .run(commandLine({"uncordon", name.str()}))
            .causing(Text::tr(
                "Somebody cordoned %1 on purpose, and may be about to drain it. Every pod may land there again.",
                name));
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
