// The only file that uses oneTBB. ThreadSanitizer cannot see oneTBB's locks, so this file is built without it, and
// tells it of each hand-over.

#include "model/Parallel.h"

#include <tbb/parallel_for.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>
#include <tbb/task_group.h>

#include <deque>
#include <vector>

#ifdef SCHEDSCOPE_RACE_CHECK
#include <sanitizer/tsan_interface.h>
#include <utility>
#endif

namespace schedscope {
namespace {

/// Whoever receives sees all that was done before any earlier send.
class HandOver {
public:
#ifdef SCHEDSCOPE_RACE_CHECK
    void send() {
        __tsan_release(this);
    }
    void receive() {
        __tsan_acquire(this);
    }
#else
    void send() {}
    void receive() {}
#endif
};

/// A stretch of one thread's time between two hand-overs.
class Turn {
public:
    Turn(HandOver& from, HandOver& to) : to_(to) { from.receive(); }
    Turn(const Turn&) = delete;
    Turn& operator=(const Turn&) = delete;
    ~Turn() { to_.send(); }

private:
    HandOver& to_;
};

/// The caller's side of work that is spread and gathered.
struct Fork {
    Fork() { started.send(); }
    Fork(const Fork&) = delete;
    Fork& operator=(const Fork&) = delete;
    ~Fork() { ended.receive(); }

    HandOver started;
    HandOver ended;
};

} // namespace

std::size_t coreCount() {
    return tbb::this_task_arena::max_concurrency();
}

void forEachInParallel(std::size_t count, const std::function<void(std::size_t)>& work) {
    Fork fork;
    tbb::parallel_for(std::size_t{0}, count, [&](std::size_t index) {
        const Turn turn(fork.started, fork.ended);
        work(index);
    });
}

void forEachInIsolation(std::size_t count, const std::function<void(std::size_t)>& work) {
    tbb::this_task_arena::isolate([&] { forEachInParallel(count, work); });
}

void sideBySide(const std::function<void()>& first, const std::function<void()>& second) {
    forEachInParallel(2, [&](std::size_t index) { index == 0 ? first() : second(); });
}

void forEachThenInOrder(std::size_t count, const std::function<std::function<void()>(std::size_t)>& work) {
    struct Slot {
        std::function<void()> rest;
        HandOver filled;
        HandOver emptied;
    };
    // With room to run ahead, one slow piece does not hold up the other threads.
    std::vector<Slot> slots(32 + 2 * coreCount());
    Fork fork;
    std::size_t next = 0;
    const auto hand = [&](tbb::flow_control& flow) {
        if (next == count) {
            flow.stop();
        }
        return next++;
    };
    const auto run = [&](std::size_t index) {
        Slot* slot = &slots[index % slots.size()];
        const Turn turn(fork.started, fork.ended);
        const Turn inSlot(slot->emptied, slot->filled);
        slot->rest = work(index);
        return slot;
    };
    HandOver order;
    const auto finish = [&](Slot* slot) {
        const Turn turn(order, order);
        const Turn inSlot(slot->filled, slot->emptied);
        const Turn inFork(fork.started, fork.ended);
        std::exchange(slot->rest, nullptr)();
    };
    using tbb::filter_mode;
    tbb::parallel_pipeline(slots.size(), tbb::make_filter<void, std::size_t>(filter_mode::serial_in_order, hand) &
                                             tbb::make_filter<std::size_t, Slot*>(filter_mode::parallel, run) &
                                             tbb::make_filter<Slot*, void>(filter_mode::serial_in_order, finish));
}

struct Workers::Group {
    tbb::task_group tasks;
    std::deque<std::function<void()>> pieces;
    HandOver started;
    HandOver ended;
};

Workers::Workers() : group_(std::make_unique<Group>()) {}

Workers::~Workers() {
    wait();
}

void Workers::start(std::function<void()> work) {
    const std::function<void()>& piece = group_->pieces.emplace_back(std::move(work));
    group_->started.send();
    group_->tasks.run([&piece, &group = *group_] {
        const Turn turn(group.started, group.ended);
        piece();
    });
}

void Workers::wait() {
    group_->tasks.wait();
    group_->ended.receive();
    group_->pieces.clear();
}

} // namespace schedscope
