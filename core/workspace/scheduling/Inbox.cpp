#include "workspace/scheduling/Inbox.h"

#include <algorithm>
#include <future>
#include <utility>

namespace schedscope {

void Inbox::post(std::function<void()> message) {
    if (const std::lock_guard lock(mutex_); !isClosed_) {
        messages_.push_back(std::move(message));
        posted_.notify_one();
    }
}

bool Inbox::ask(std::function<bool()> question) {
    auto task = std::make_shared<std::packaged_task<bool()>>(std::move(question));
    std::future<bool> answer = task->get_future();
    post([task = std::move(task)] { (*task)(); });
    try {
        return answer.get();
    } catch (const std::future_error&) {
        throw Cancelled(); // The message was dropped.
    }
}

void Inbox::deliver(Clock::time_point deadline, const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    posted_.wait_until(lock, stop, std::min(deadline, Clock::now() + std::chrono::hours(1)),
                       [this] { return !messages_.empty(); });
    const auto messages = std::exchange(messages_, {});
    lock.unlock();
    std::ranges::for_each(messages, [](const auto& message) { message(); });
}

void Inbox::close() {
    // Dropped outside the lock, since a cycle that unreserves may post.
    std::vector<std::function<void()>> dropped;
    const std::lock_guard lock(mutex_);
    isClosed_ = true;
    dropped.swap(messages_);
}

} // namespace schedscope
