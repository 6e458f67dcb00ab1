#pragma once

#include "common/TextPanel.h"
#include "presentation/Room.h"

namespace schedscope::views {

/// A bar of who holds a resource, with the pod's own request hatched and a line where the node ends. `leaving` are
/// set off from the others. The bar is at least long enough for `extent`.
void addRoomBar(TextPanel& panel, const Room& room, std::span<const Pod* const> leaving = {}, std::int64_t extent = 1);

/// The largest holders, in the colours of the bar.
void addHolders(TextPanel& panel, const Room& room);

} // namespace schedscope::views
