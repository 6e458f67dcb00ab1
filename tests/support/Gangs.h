#pragma once

#include "support/Worlds.h"

#include <atomic>

namespace schedscope::testing {

/// Gives the world a scheduler with the Permit plugin Gang. A pod labelled `gang: NAME, size: N` waits until N of
/// that gang have a node, for `timeout` milliseconds (a label too, else an hour). One that is unreserved takes the
/// rest of its gang with it. `unreserved` counts those pods.
Workspace withGangs(Workspace world, std::atomic<int>& unreserved);

/// A pod that asks for one cpu.
std::string gangMember(std::string_view name, std::string_view gang, int size, std::string_view spec = {},
                       std::string_view moreLabels = {});

} // namespace schedscope::testing
