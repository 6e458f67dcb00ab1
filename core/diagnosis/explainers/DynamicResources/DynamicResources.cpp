#include "diagnosis/explainers/DynamicResources/Devices.h"
#include "diagnosis/explainers/Explainer.h"

namespace schedscope::explainers {
namespace {

class DynamicResourcesExplainer final : public FilterExplainer {
public:
    using FilterExplainer::FilterExplainer;

    Traits traits() const override { return {Text::tr("devices"), Category::Volumes}; }

    void addRules(RuleCollector& rules) const override {
        for (const NodeIndex node : rules.refusedNodes()) {
            const std::shared_ptr<const DeviceGap> gap = rules.findingOn(node).devices;
            const bool lasts = gap && gap->reason <= DeviceGap::Reason::TooSmall;
            // A pod that claims a device asks for the nodes that have one.
            const bool isAbsent = lasts && gap->reason == DeviceGap::Reason::TooFew && gap->offered == 0;
            rules.add(node, isAbsent ? "absent" : "", lasts ? Breach::Lasting : Breach::Passing, [&] {
                return isAbsent ? Rule{.name = Text::tr("the kind of device that it claims"),
                                       .failing = Text::tr("has no such device"),
                                       .role = Rule::Role::Selects}
                                : Rule{.name = Text::tr("its device claims"),
                                       .failing = Text::tr("cannot give it its devices")};
            });
            if (gap && gap->wanted > 0) {
                const auto lacking = [](double asked, double offered) { return asked > 0 ? 1 - offered / asked : 1; };
                rules.setDistance(node,
                                  (lasts ? 1 : 0.5) *
                                      lacking(static_cast<double>(gap->wanted), static_cast<double>(gap->offered)) *
                                      lacking(gap->need.asked.approximate(), gap->need.offered.approximate()));
            }
        }
    }

    Cause findCause(const Diagnosis& diagnosis, const Rule& rule) const override {
        return causeOfDevices(diagnosis, rule);
    }

    void proposeRemedies(const Obstacle& obstacle) const override { proposeDeviceRemedies(obstacle); }

    void addExcerpts(ExcerptBuilder& out) const override {
        out.demand(out.pod, withOnly("resourceClaims", out.spec()["resourceClaims"]), {});
        for (const DeviceClaimReference& reference : out.pod.deviceClaims) {
            if (const Object* claim = out.cluster.find(Kind::ResourceClaim, out.pod.ns, reference.claim)) {
                const Document& fields = claim->document["spec"]["devices"];
                out.demand(*claim, fields, {&fields["requests"]});
            }
        }
        Document offered;
        for (const ResourceSlice* slice : out.cluster.byIndex<ResourceSlice>(out.node.name)) {
            for (const Device& device : slice->devices) {
                offered = offered.withAppended({device.id.driver.view()}, device.id.name);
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
