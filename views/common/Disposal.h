#pragma once

#include <memory>

namespace schedscope::views {

void releaseInBackground(std::shared_ptr<const void> last);

/// Shares a value that keeps a cluster alive, and destroys it in the background: taking a large one apart would stall
/// the window for many frames.
template <class T>
std::shared_ptr<T> shareLarge(T value) {
    auto owner = std::make_shared<T>(std::move(value));
    return {owner.get(), [owner](T*) mutable { releaseInBackground(std::move(owner)); }};
}

} // namespace schedscope::views
