#pragma once

#include <functional>
#include <memory>

/// Work on all cores. What a piece throws comes out of the call that waits for it.
namespace schedscope {

std::size_t coreCount();

void forEachInParallel(std::size_t count, const std::function<void(std::size_t index)>& work);
/// The same, but the caller takes on no other work while it waits.
void forEachInIsolation(std::size_t count, const std::function<void(std::size_t index)>& work);
void sideBySide(const std::function<void()>& first, const std::function<void()>& second);
/// Each piece gives what is left to do. Those run one at a time, in the order of the indexes.
void forEachThenInOrder(std::size_t count, const std::function<std::function<void()>(std::size_t index)>& work);

/// Pieces that come one by one, from one thread. It waits for them before it ends.
class Workers {
public:
    Workers();
    Workers(const Workers&) = delete;
    Workers& operator=(const Workers&) = delete;
    ~Workers();

    void start(std::function<void()> work);
    void wait();

private:
    struct Group;
    std::unique_ptr<Group> group_;
};

} // namespace schedscope
