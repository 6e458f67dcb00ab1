#include "diagnosis/explainers/Explainer.h"
#include "diagnosis/explainers/NodeResourcesFit/Resources.h"
#include "model/Names.h"

namespace schedscope::explainers {
namespace {

Rule ruleBehind(const Shortage& shortage) {
    const Symbol& resource = shortage.resource;
    if (resource == names::pods) {
        return {.name = Text::tr("the limit on pods"),
                .failing = Text::tr("is at its limit of pods"),
                .resource = resource};
    }
    // A pod that asks for a device asks for the nodes that have one.
    const bool isAbsent = shortage.allocatable == 0 && isScalarResource(resource.view());
    return {.name = Text::tr("its request for %1 %2", formatAmount(resource, shortage.asked), resource),
            .failing = Text::tr("lacks %1", resource),
            .role = isAbsent ? Rule::Role::Selects : Rule::Role::Blocks,
            .resource = resource};
}

class NodeResourcesFitExplainer final : public FilterExplainer {
public:
    using FilterExplainer::FilterExplainer;

    Traits traits() const override { return {Text::tr("resources"), Category::Resources}; }

    void addRules(RuleCollector& rules) const override {
        for (const NodeIndex node : rules.refusedNodes()) {
            const Finding finding = rules.findingOn(node);
            for (const Shortage& shortage : finding.shortages) {
                const Breach breach = shortage.asked > shortage.allocatable ? Breach::Lasting : Breach::Passing;
                rules.add(node, shortage.resource.str() + (shortage.allocatable == 0 ? " absent" : ""), breach,
                          [&] { return ruleBehind(shortage); });
            }
            rules.setDistance(node, finding.distance);
        }
    }

    Cause findCause(const Diagnosis& diagnosis, const Rule& rule) const override {
        return causeOfShortage(diagnosis, rule);
    }

    void proposeRemedies(const Obstacle& obstacle) const override { proposeResourceRemedies(obstacle); }

    void addExcerpts(ExcerptBuilder& out) const override {
        const Document containers = out.containersWith({"resources", "requests"});
        const Document fields = containers.with({"resources", "requests"}, out.spec()["resources"]["requests"])
                                    .with({"overhead"}, out.spec()["overhead"]);
        Marks marks;
        Document allocatable;
        for (const Shortage& shortage : out.rejection.finding.shortages) {
            const std::string_view resource = shortage.resource.view();
            marks.insert(marks.end(), {&fields["resources"]["requests"][resource], &fields["overhead"][resource]});
            for (const auto& [role, list] : containers.members()) {
                for (const Document& container : list.items()) {
                    marks.push_back(&container["resources"]["requests"][resource]);
                }
            }
            allocatable =
                allocatable.with({"allocatable", resource}, out.node.document["status"]["allocatable"][resource]);
        }
        out.demand(out.pod, fields, marks);
        out.supply(out.node, allocatable);
    }
};

} // namespace

ExplainerPtr nodeResourcesFit(const PluginInfo& plugin) {
    return std::make_unique<NodeResourcesFitExplainer>(plugin);
}

} // namespace schedscope::explainers
