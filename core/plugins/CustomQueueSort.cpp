// An example of a QueueSort plugin. It runs only where a profile enables it.

#include "plugins/Registry.h"

namespace schedscope::plugins {
namespace {

auto urgency(const Pod& pod) {
    static const Symbol criticalLabel("training.example.com/critical");
    const Symbol* critical = pod.labels.find(criticalLabel);
    return std::tuple(pod.priority, pod.ns == "high-priority-namespace", critical != nullptr && *critical == "true");
}

bool goesFirst(const Pod& first, const Pod& second) {
    return urgency(first) != urgency(second) ? urgency(first) > urgency(second) : first.created < second.created;
}

} // namespace

PluginInfo customQueueSort() {
    return {.name = "CustomQueueSort",
            .points = {Point::QueueSort},
            .configure = withoutArguments<Plugin>,
            .queueOrder = goesFirst};
}

} // namespace schedscope::plugins
