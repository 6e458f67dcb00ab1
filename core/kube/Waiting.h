#pragma once

#include "model/Time.h"

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <stop_token>

namespace schedscope {

using Clock = std::chrono::steady_clock;

/// Throws Cancelled as soon as `stop` is signalled.
inline void pauseUntil(Clock::time_point end, const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_until(lock, stop, end, [] { return false; });
    if (stop.stop_requested()) {
        throw Cancelled();
    }
}

inline void pauseFor(Clock::duration time, const std::stop_token& stop) {
    pauseUntil(Clock::now() + time, stop);
}

inline Time currentTime() {
    return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

} // namespace schedscope
