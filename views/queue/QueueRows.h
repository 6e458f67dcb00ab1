#pragma once

#include "common/RowModel.h"
#include "presentation/QueueOutline.h"
#include "session/Scene.h"

namespace schedscope::views {

/// An outline, with the scene that it points into.
struct Listing {
    ScenePtr scene;
    QueueOutline outline;
    /// Pod by pod as the scheduler takes them, rather than by workload.
    bool isInQueueOrder = false;
};

struct QueueSection {
    Text title;
    Rows rows;
    bool isOpenAtFirst = true;
    /// The position of the row for this target, if it has one.
    std::function<std::optional<std::size_t>(const Target&)> find = {};
};

/// Only those that have rows. Each row has a name, a count and a cause.
std::vector<QueueSection> sectionsOf(const std::shared_ptr<const Listing>& listing);

} // namespace schedscope::views
