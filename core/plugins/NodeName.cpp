#include "framework/FilterPlugin.h"
#include "plugins/Registry.h"

namespace schedscope::plugins {
namespace {

class NodeName final : public NodeFilter<NodeName> {
public:
    using NodeFilter::NodeFilter;

    Verdict rule(NodeIndex node) const { return Verdict::ofBits(elsewhere_.bits() * (node == named_ ? 0 : 1)); }

    std::vector<std::string> reasons(Verdict /*verdict*/) const override {
        return {"node(s) didn't match the requested node name"};
    }
    Finding finding(NodeIndex /*node*/) const override {
        return {Text::tr("the pod names the node %1", pod().nodeName)};
    }

private:
    Verdict elsewhere_ = pod().nodeName.empty() ? Verdict() : Verdict::unresolvable();
    NodeIndex named_ = nodes().find(pod().nodeName).value_or(static_cast<NodeIndex>(nodes().size()));
};

} // namespace

PluginInfo nodeName() {
    return {.name = "NodeName",
            .points = {Point::Filter},
            .configure = withoutArguments<NodeName>,
            .reach = Reach::Nowhere};
}

} // namespace schedscope::plugins
