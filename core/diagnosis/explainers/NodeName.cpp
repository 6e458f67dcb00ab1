#include "diagnosis/explainers/Explainer.h"

namespace schedscope::explainers {
namespace {

class NodeNameExplainer final : public FilterExplainer {
public:
    using FilterExplainer::FilterExplainer;

    Traits traits() const override { return {Text::tr("node name"), Category::NodeAffinity}; }

    void addRules(RuleCollector& rules) const override { rules.addWholeFilter(); }

    Cause findCause(const Diagnosis& diagnosis, const Rule& rule) const override {
        return causeFromFinding(diagnosis, rule, CauseCode::OtherPlugin);
    }

    // A pod that names its node never reaches a scheduler.
    void proposeRemedies(const Obstacle& /*obstacle*/) const override {}
    void addExcerpts(ExcerptBuilder& /*out*/) const override {}
};

} // namespace

ExplainerPtr nodeName(const PluginInfo& plugin) {
    return std::make_unique<NodeNameExplainer>(plugin);
}

} // namespace schedscope::explainers
