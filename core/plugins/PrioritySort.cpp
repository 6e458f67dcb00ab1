#include "plugins/Registry.h"

namespace schedscope::plugins {
namespace {

/// Upstream breaks ties by when a pod entered its queue, for which a snapshot has only the creation time.
bool goesFirst(const Pod& first, const Pod& second) {
    return std::tie(second.priority, first.created) < std::tie(first.priority, second.created);
}

} // namespace

PluginInfo prioritySort() {
    return {.name = "PrioritySort",
            .points = {Point::QueueSort},
            .configure = withoutArguments<Plugin>,
            .queueOrder = goesFirst};
}

} // namespace schedscope::plugins
