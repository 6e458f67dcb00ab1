#include "plugins/NodeDeclaredFeatures.h"

#include "diagnosis/explainers/Explainer.h"
#include "model/Fields.h"

namespace schedscope::explainers {
namespace {

/// For a node that the plugin refuses.
plugins::NeededFeature firstLackedBy(const Node& node, const Pod& pod, const Release& release) {
    const std::vector<plugins::NeededFeature> needed = plugins::featuresNeededBy(pod, release);
    return *std::ranges::find_if(
        needed, [&](const plugins::NeededFeature& each) { return !contains(node.declaredFeatures, each.name); });
}

class NodeDeclaredFeaturesExplainer final : public FilterExplainer {
public:
    using FilterExplainer::FilterExplainer;

    Traits traits() const override {
        return {.topic = Text::tr("node features"), .category = Category::NodeAffinity, .refusesCopies = true};
    }

    void addRules(RuleCollector& rules) const override {
        rules.addToAll(Rule::selecting(Text::tr("the kubelet features that it needs")), Breach::Lasting);
    }

    Cause findCause(const Diagnosis& diagnosis, const Rule& rule) const override {
        const Decision& decision = diagnosis.decision;
        const Node& node = decision.cluster->nodes()[diagnosis.nodesBreaking(rule).front()];
        const plugins::NeededFeature feature = firstLackedBy(node, decision.pod, decision.cluster->release());
        const std::string_view kubelet = node.document["status"]["nodeInfo"]["kubeletVersion"].text();
        return Cause{CauseCode::OtherPlugin,
                     Text::tr("No %1 declares %2, which its `%3` needs.", diagnosis.phrasesFor(rule).singular(),
                              feature.name, feature.field)}
            .link(node, kubelet.empty() ? Text::tr("Its status.declaredFeatures lacks %1.", feature.name)
                                        : Text::tr("Its kubelet %1 does not declare %2.", kubelet, feature.name))
            .advise(Text::tr("Upgrade the kubelets, or turn on their feature gate %1", feature.name))
            .rootedIn(std::string(feature.name));
    }

    void proposeRemedies(const Obstacle& obstacle) const override {
        const plugins::NeededFeature feature =
            firstLackedBy(obstacle.node(), obstacle.pod(), obstacle.cluster().release());
        // Without hostUsers the pod loses its user namespace, which is a safeguard.
        obstacle.propose({"feature", feature.field == "hostUsers" ? harm::dangerous : harm::weakerRule,
                          Text::tr("Do without `%1`", feature.field), feature.without});
    }

    void addExcerpts(ExcerptBuilder& out) const override {
        const std::string_view field = firstLackedBy(out.node, out.pod, out.cluster.release()).field;
        out.demand(out.pod,
                   out.spec().has(field) ? withOnly(field, out.spec()[field])
                                         : out.containersWith({field == "bindMountOptions" ? "volumeMounts" : field}),
                   {});
        out.supply(out.node, withOnly("declaredFeatures", out.node.document["status"]["declaredFeatures"]));
    }
};

} // namespace

ExplainerPtr nodeDeclaredFeatures(const PluginInfo& plugin) {
    return std::make_unique<NodeDeclaredFeaturesExplainer>(plugin);
}

} // namespace schedscope::explainers
