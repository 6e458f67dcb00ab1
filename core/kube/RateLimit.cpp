#include "kube/RateLimit.h"

#include <absl/cleanup/cleanup.h>

#include <algorithm>

namespace schedscope {

RateLimit::RateLimit(double perSecond, std::int64_t burst)
    : interval_(std::chrono::duration_cast<Clock::duration>(
          std::chrono::duration<double>(perSecond < 0 ? 0 : 1 / perSecond))),
      burst_(burst) {}

void RateLimit::wait(std::int64_t priority, const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    const auto self = waiters_.insert(priority);
    const absl::Cleanup leave = [&] {
        waiters_.erase(self);
        waiterLeft_.notify_all();
    };
    while (waiterLeft_.wait(lock, stop, [&] { return self == waiters_.begin(); }) && !stop.stop_requested()) {
        const Clock::time_point now = Clock::now();
        const Clock::time_point turn = std::max(lastTurn_, now - burst_ * interval_) + interval_;
        if (turn <= now) {
            lastTurn_ = turn;
            return;
        }
        waiterLeft_.wait_until(lock, stop, turn, [] { return false; });
    }
    throw Cancelled();
}

} // namespace schedscope
