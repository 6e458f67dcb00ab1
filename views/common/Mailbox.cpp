#include "common/Mailbox.h"

#include <utility>

namespace schedscope::views {

void Mailbox::post(std::function<void()> message) {
    const std::lock_guard lock(mutex_);
    messages_.push_back(std::move(message));
    QMetaObject::invokeMethod(this, "deliver", Qt::QueuedConnection);
}

void Mailbox::deliver() {
    std::unique_lock lock(mutex_);
    const auto messages = std::exchange(messages_, {});
    lock.unlock();
    for (const auto& message : messages) {
        message();
    }
}

} // namespace schedscope::views
