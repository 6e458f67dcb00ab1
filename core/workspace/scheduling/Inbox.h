#pragma once

#include "kube/Waiting.h"

#include <functional>
#include <vector>

namespace schedscope {

/// A mailbox for the thread that schedules.
class Inbox {
public:
    void post(std::function<void()> message);
    /// Waits for that thread's answer, which it gives after all that was posted before. Throws Cancelled if it never
    /// will.
    bool ask(std::function<bool()> question);

    /// Runs what was posted. If there is nothing, it first waits until there is, or until the deadline or the stop.
    void deliver(Clock::time_point deadline, const std::stop_token& stop);
    /// Drops what was posted, and all that will be.
    void close();

private:
    std::mutex mutex_;
    std::condition_variable_any posted_;
    std::vector<std::function<void()>> messages_;
    bool isClosed_ = false;
};

} // namespace schedscope
