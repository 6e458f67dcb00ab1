#pragma once

#include "kube/Waiting.h"

#include <cstdint>
#include <set>

namespace schedscope {

/// Keeps requests under a rate, for any number of threads.
class RateLimit {
public:
    /// A negative rate is no limit.
    RateLimit(double perSecond, std::int64_t burst);

    /// Each turn goes to the highest priority that waits at that moment, and among equals to the first. Throws
    /// Cancelled.
    void wait(std::int64_t priority, const std::stop_token& stop);

private:
    Clock::duration interval_;
    std::int64_t burst_;
    std::mutex mutex_;
    std::condition_variable_any waiterLeft_;
    std::multiset<std::int64_t, std::greater<>> waiters_;
    Clock::time_point lastTurn_;
};

} // namespace schedscope
