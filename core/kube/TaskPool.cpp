#include "kube/TaskPool.h"

#include <utility>

namespace schedscope {

void TaskPool::post(std::function<void()> task, std::int64_t priority) {
    const std::lock_guard lock(mutex_);
    tasks_.emplace(priority, std::move(task));
    if (tasks_.size() > idle_ && threads_.size() < mostThreads_) {
        threads_.emplace_back([this](const std::stop_token& stop) { work(stop); });
    }
    posted_.notify_one();
}

void TaskPool::work(const std::stop_token& stop) {
    for (std::unique_lock lock(mutex_);;) {
        ++idle_;
        posted_.wait(lock, stop, [this] { return !tasks_.empty(); });
        --idle_;
        if (stop.stop_requested()) {
            return;
        }
        std::function<void()> task = std::move(tasks_.extract(tasks_.begin()).mapped());
        lock.unlock();
        std::exchange(task, nullptr)();
        lock.lock();
    }
}

} // namespace schedscope
