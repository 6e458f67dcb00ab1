#pragma once

#include "common/RowModel.h"
#include "presentation/Replay.h"

namespace schedscope::views {

/// A cycle's extension points with their plugins, as far as it has come. Idle plugins are folded under one row.
Rows pointRowsOf(const std::shared_ptr<const Replay>& replay, Replay::Position position);

/// Where that frame is among those rows.
std::vector<int> pathOfFrame(const Replay::Cycle& cycle, std::size_t frame);

} // namespace schedscope::views
