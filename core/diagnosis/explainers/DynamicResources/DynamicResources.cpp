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

    Cause findCause(const Diagnosis& diagnosis, const Rule& rule) const override {
        const Decision& decision = diagnosis.decision;
        const NodeIndex node = diagnosis.nodesBreaking(rule).front();
        const Text detail = findingOn(decision, node, plugin.name).detail;
        Cause cause{CauseCode::Devices,
                    Text::tr("No %1 can give it the devices that it claims.", diagnosis.phrasesFor(rule).singular())};
        if (decision.preFilterFailure.isFailure()) {
            return cause.note(
                Text::tr("Before any node is tried: %1.", detail.empty() ? decision.preFilterFailure.reason : detail));
        }
        cause.note(Text::tr("On %1: %2.", decision.nameOf(node), detail)).link(decision.cluster->nodes()[node], detail);
        if (decision.cluster->count(Kind::ResourceSlice) == 0 &&
            decision.cluster->coverage().has(Kind::ResourceSlice)) {
            cause.advise(Text::tr("Install the driver of its devices: none has published a ResourceSlice"));
        }
        return cause;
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
