#include "diagnosis/explainers/Explainer.h"
#include "diagnosis/explainers/Volumes/Volumes.h"

namespace schedscope::explainers {
namespace {

class VolumeRestrictionsExplainer final : public FilterExplainer {
public:
    using FilterExplainer::FilterExplainer;

    Traits traits() const override { return {Text::tr("claims and disks"), Category::Volumes}; }

    void addRules(RuleCollector& rules) const override {
        rules.addToAll({.name = Text::tr("its unshareable volume"), .failing = Text::tr("finds its volume in use")},
                       Breach::Passing);
    }

    Cause findCause(const Diagnosis& diagnosis, const Rule& rule) const override {
        const Decision& decision = diagnosis.decision;
        const Finding finding = findingOn(decision, diagnosis.nodesBreaking(rule).front(), plugin.name);
        if (finding.pods.empty()) {
            return causeOfVolumes(diagnosis, rule);
        }
        return Cause{CauseCode::VolumeInUse, Text::tr("Its volume cannot be shared, and is in use by %1.",
                                                      describeHolders(*decision.cluster, finding.pods))}
            .link(*finding.pods.front(), finding.detail);
    }

    void proposeRemedies(const Obstacle& obstacle) const override {
        // This is also the first plugin to miss a claim.
        if (obstacle.rejection.code == Code::UnschedulableAndUnresolvable) {
            proposeVolumeRemedies(obstacle);
        }
        for (const Pod* holder : obstacle.rejection.finding.pods) {
            const auto owner = Owner::of(*holder, obstacle.cluster());
            proposeStopping(obstacle, owner, Text::tr("the volume"));
        }
    }

    void addExcerpts(ExcerptBuilder& out) const override { demandVolumes(out); }
};

} // namespace

ExplainerPtr volumeRestrictions(const PluginInfo& plugin) {
    return std::make_unique<VolumeRestrictionsExplainer>(plugin);
}

} // namespace schedscope::explainers
