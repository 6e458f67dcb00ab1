#include "plugins/Registry.h"

namespace schedscope::plugins {
namespace {

class DefaultBinder final : public Plugin {
public:
    using Plugin::Plugin;

    Status bind(NodeIndex node, ClusterWriter& writer) override {
        writer.bind(pod(), nodes()[node].name);
        return {};
    }
};

} // namespace

PluginInfo defaultBinder() {
    return {"DefaultBinder", {Point::Bind}, withoutArguments<DefaultBinder>};
}

} // namespace schedscope::plugins
