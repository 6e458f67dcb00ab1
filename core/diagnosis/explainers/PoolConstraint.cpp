// The explainer of the example filter.

#include "diagnosis/explainers/Explainer.h"

namespace schedscope::explainers {
namespace {

class PoolConstraintExplainer final : public FilterExplainer {
public:
    using FilterExplainer::FilterExplainer;

    Traits traits() const override { return {plugin.name, Category::Other}; }

    void addRules(RuleCollector& rules) const override { rules.addWholeFilter(); }

    Cause findCause(const Diagnosis& diagnosis, const Rule& rule) const override {
        return causeFromFinding(diagnosis, rule, CauseCode::OtherPlugin);
    }

    // Which pool a pod belongs to is not ours to change, so only room within it helps.
    void proposeRemedies(const Obstacle& /*obstacle*/) const override {}

    void addExcerpts(ExcerptBuilder& out) const override {
        const std::string_view key = plugin.reads.annotations.front();
        const Document fields = withOnly("annotations", withOnly(key, out.pod.annotation(key)));
        out.demand(out.pod, fields, {&fields["annotations"][key]});
        if (const Symbol& label = out.rejection.finding.nodeLabel; !label.empty()) {
            out.showLabel(label.view());
            out.supplyLabels();
        }
    }
};

} // namespace

ExplainerPtr poolConstraint(const PluginInfo& plugin) {
    return std::make_unique<PoolConstraintExplainer>(plugin);
}

} // namespace schedscope::explainers
