#include "diagnosis/NearMisses.h"
#include "diagnosis/explainers/Explainer.h"

namespace schedscope::explainers {
namespace {

class DynamicResourcesExplainer final : public FilterExplainer {
public:
    using FilterExplainer::FilterExplainer;

    Traits traits() const override { return {Text::tr("devices"), Category::Volumes}; }

    void addRules(RuleCollector& rules) const override {
        rules.addToAll({.name = Text::tr("its device claims"), .failing = Text::tr("cannot give it its devices")},
                       Breach::Passing);
    }

    void addInsights(const Diagnosis& diagnosis, Insights& insights) const override {
        const Pod& pod = diagnosis.decision.pod;
        for (const DeviceClaimReference& each : pod.deviceClaims) {
            insights.missingObjects.push_back(
                describeLikelyObject(*diagnosis.decision.cluster, Kind::ResourceClaim, pod.ns, each.claim));
        }
    }

    void proposeRemedies(const Obstacle& obstacle) const override {
        for (const DeviceClaimReference& reference : obstacle.pod().deviceClaims) {
            proposeOtherClaim(obstacle, Kind::ResourceClaim, reference.claim);
        }
        for (const Resident& resident : obstacle.cluster().occupancy().residents(obstacle.index)) {
            if (!resident.pod->deviceClaims.empty()) {
                obstacle.propose(toEvict(obstacle.cluster(), {obstacle.index, {resident.pod}}));
                proposeStopping(obstacle, Owner::of(*resident.pod, obstacle.cluster()), Text::tr("the devices"));
            }
        }
    }

    void addExcerpts(ExcerptBuilder& out) const override {
        out.demand(out.pod, withOnly("resourceClaims", out.spec()["resourceClaims"]), {});
        for (const DeviceClaimReference& reference : out.pod.deviceClaims) {
            if (const Object* claim = out.cluster.find(Kind::ResourceClaim, out.pod.ns, reference.claim)) {
                const Document& fields = claim->document["spec"]["devices"];
                out.demand(*claim, fields, {&fields["requests"]});
            }
        }
        Document offered;
        for (const Object* slice : out.cluster.all(Kind::ResourceSlice)) {
            const Document& pool = slice->document["spec"];
            for (const Document& device : pool["nodeName"].text() == out.node.name.view()
                                              ? pool["devices"].items()
                                              : std::span<const Document>()) {
                offered = offered.withAppended({pool["driver"].text()}, device["name"]);
            }
        }
        out.supply(out.node, offered);
    }
};

} // namespace

ExplainerPtr dynamicResources(const PluginInfo& plugin) {
    return std::make_unique<DynamicResourcesExplainer>(plugin);
}

} // namespace schedscope::explainers
