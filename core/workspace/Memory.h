#pragma once

namespace schedscope {

/// Call this at the start of `main`. Preemption reads memory all over a large cluster, and with small pages mostly
/// waits for addresses.
void preferLargePages();

} // namespace schedscope
