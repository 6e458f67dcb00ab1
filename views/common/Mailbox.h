#pragma once

#include <QObject>

#include <functional>
#include <mutex>
#include <vector>

namespace schedscope::views {

/// Hands work from any thread to the window's. What is undelivered at its end is dropped.
class Mailbox : public QObject {
    Q_OBJECT

public:
    void post(std::function<void()> message);

private:
    Q_INVOKABLE void deliver();

    /// Our own lock rather than only Qt's, which ThreadSanitizer cannot see.
    std::mutex mutex_;
    std::vector<std::function<void()>> messages_;
};

} // namespace schedscope::views
