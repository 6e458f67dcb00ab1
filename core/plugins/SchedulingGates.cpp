#include "plugins/Registry.h"

namespace schedscope::plugins {
namespace {

class SchedulingGates final : public Plugin {
public:
    using Plugin::Plugin;

    Status preEnqueue() override {
        if (pod().gates.empty()) {
            return {};
        }
        const std::vector<Text> gates = textsOf(pod().gates);
        return Status::unresolvable("waiting for scheduling gates: [" + Text::join(gates, " ").str() + "]",
                                    Text::tr("the scheduling gate %1 must be removed first", Text::list(gates)));
    }
};

} // namespace

PluginInfo schedulingGates() {
    return {"SchedulingGates", {Point::PreEnqueue}, withoutArguments<SchedulingGates>};
}

} // namespace schedscope::plugins
