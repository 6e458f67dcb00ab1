#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace schedscope {

/// Runs tasks that mostly wait, on as many threads as that takes, up to a limit. Its end waits for those that have
/// started and drops the rest.
class TaskPool {
public:
    explicit TaskPool(std::size_t mostThreads) : mostThreads_(mostThreads) {}

    void post(std::function<void()> task);

private:
    void work(const std::stop_token& stop);

    std::size_t mostThreads_;
    std::mutex mutex_;
    std::condition_variable_any posted_;
    std::deque<std::function<void()>> tasks_;
    std::size_t idle_ = 0;
    std::vector<std::jthread> threads_;
};

} // namespace schedscope
