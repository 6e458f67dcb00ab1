#include "framework/WaitingPods.h"

#include <fmt/format.h>

#include <algorithm>

namespace schedscope {
namespace {

constexpr std::chrono::milliseconds longestPermitWait = std::chrono::minutes(15);

/// As Go prints a duration of less than an hour: "250ms", "1.5s" or "15m0s".
std::string goDurationText(std::chrono::milliseconds time) {
    using namespace std::chrono_literals;
    if (time > 0s && time < 1s) {
        return fmt::format("{}ms", time.count());
    }
    const double seconds = std::chrono::duration<double>(time % 1min).count();
    return time < 1min ? fmt::format("{:g}s", seconds) : fmt::format("{}m{:g}s", time / 1min, seconds);
}

} // namespace

std::size_t WaitingPods::count(const Selector& selects) const {
    const std::lock_guard lock(mutex_);
    return std::ranges::count_if(entries_,
                                 [&](const Entry& entry) { return entry.isWaiting() && selects(*entry.pod); });
}

void WaitingPods::allow(std::string_view plugin, const Selector& selects) {
    const std::lock_guard lock(mutex_);
    for (Entry& entry : entries_) {
        if (!entry.isWaiting() || !selects(*entry.pod)) {
            continue;
        }
        std::erase_if(entry.waits, [&](const Wait& wait) { return wait.plugin == plugin; });
        if (entry.waits.empty()) {
            entry.answer = {};
            onAnswer_();
        }
    }
}

std::size_t WaitingPods::reject(std::string_view plugin, const std::string& message, const Selector& selects) {
    const std::lock_guard lock(mutex_);
    std::size_t rejected = 0;
    for (Entry& entry : entries_) {
        if (entry.isWaiting() && selects(*entry.pod)) {
            entry.answer = {Status::unschedulable(message), std::string(plugin)};
            ++rejected;
            onAnswer_();
        }
    }
    return rejected;
}

void WaitingPods::add(const Pod& pod, std::vector<Wait> waits) {
    for (Wait& wait : waits) {
        wait.timeout = std::clamp(wait.timeout, std::chrono::milliseconds(0), longestPermitWait);
    }
    std::ranges::stable_sort(waits, {}, &Wait::timeout);
    const std::lock_guard lock(mutex_);
    entries_.push_back({&pod, std::chrono::steady_clock::now(), std::move(waits)});
}

void WaitingPods::remove(const Pod& pod) {
    const std::lock_guard lock(mutex_);
    std::erase_if(entries_, [&](const Entry& entry) { return entry.pod == &pod; });
}

WaitingPods::Answer WaitingPods::answerFor(const Pod& pod, TimePoint now) {
    const std::lock_guard lock(mutex_);
    Entry& entry = *std::ranges::find(entries_, &pod, &Entry::pod);
    if (entry.isWaiting() && entry.deadline() <= now) {
        const Wait& wait = entry.waits.front();
        entry.answer = {Status::unschedulable(fmt::format("rejected due to timeout after waiting {} at plugin {}",
                                                          goDurationText(wait.timeout), wait.plugin)),
                        wait.plugin};
    }
    return entry.answer;
}

bool WaitingPods::preempt(const Pod& victim) {
    return reject("DefaultPreemption", "preempted", [&](const Pod& pod) { return pod.id() == victim.id(); }) > 0;
}

WaitingPods::TimePoint WaitingPods::nextDeadline() const {
    const std::lock_guard lock(mutex_);
    TimePoint next = TimePoint::max();
    for (const Entry& entry : entries_) {
        next = std::min(next, entry.deadline());
    }
    return next;
}

} // namespace schedscope
