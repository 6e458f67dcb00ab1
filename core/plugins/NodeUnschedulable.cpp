#include "framework/FilterPlugin.h"
#include "plugins/Registry.h"

namespace schedscope::plugins {
namespace {

const Taint cordonTaint{Symbol("node.kubernetes.io/unschedulable"), {}, TaintEffect::NoSchedule};

class NodeUnschedulable final : public NodeFilter<NodeUnschedulable> {
public:
    using NodeFilter::NodeFilter;

    Verdict rule(NodeIndex node) const { return Verdict::ofBits(cordoned_[node] * ifCordoned_.bits()); }

    std::vector<std::string> reasons(Verdict /*verdict*/) const override { return {"node(s) were unschedulable"}; }
    Finding finding(NodeIndex /*node*/) const override { return {Text::tr("the node is cordoned")}; }

private:
    const NodeMask& cordoned_ = nodes().cordoned();
    Verdict ifCordoned_ = isTolerated(cordonTaint, pod().tolerations) ? Verdict() : Verdict::unresolvable();
};

} // namespace

PluginInfo nodeUnschedulable() {
    return {.name = "NodeUnschedulable",
            .points = {Point::Filter},
            .configure = withoutArguments<NodeUnschedulable>,
            .reach = Reach::Nowhere};
}

} // namespace schedscope::plugins
