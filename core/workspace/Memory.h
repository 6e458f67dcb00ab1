#pragma once

namespace schedscope {

/// Call it first. Preemption reads memory all over a large cluster, and with small pages mostly waits for addresses.
void preferLargePages();

} // namespace schedscope
