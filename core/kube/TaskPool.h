#pragma once

#include <condition_variable>
#include <cstdint>
#include <functional>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

namespace schedscope {

/// Runs tasks that mostly wait, on as many threads as that takes, up to a limit. Its end waits for those that have
/// started and drops the rest.
class TaskPool {
public:
    explicit TaskPool(std::size_t mostThreads) : mostThreads_(mostThreads) {}

    /// Tasks of a higher priority start first, and equal ones in their order.
    void post(std::function<void()> task, std::int64_t priority = 0);

private:
    void work(const std::stop_token& stop);

    std::size_t mostThreads_;
    std::mutex mutex_;
    std::condition_variable_any posted_;
    std::multimap<std::int64_t, std::function<void()>, std::greater<>> tasks_;
    std::size_t idle_ = 0;
    std::vector<std::jthread> threads_;
};

} // namespace schedscope
