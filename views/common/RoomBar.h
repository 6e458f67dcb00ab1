#pragma once

#include "common/TextPanel.h"
#include "presentation/Room.h"

namespace schedscope::views {

/// A bar of who holds a resource, with the pod's own request hatched and a line where the node ends.
void addRoomBar(TextPanel& panel, const Room& room);
/// The same, large, with names on it and `leaving` set off. It is at least long enough for `extent`.
void addLargeRoomBar(TextPanel& panel, const Room& room, std::span<const Pod* const> leaving, std::int64_t extent);

/// The largest holders.
void addHolders(TextPanel& panel, const Room& room);

} // namespace schedscope::views
