#pragma once

#include "framework/Status.h"
#include "model/Pod.h"

#include <chrono>
#include <functional>
#include <mutex>

namespace schedscope {

/// The pods that Permit plugins hold, for one scheduler or one copy of the cluster. Any thread may use it.
class WaitingPods {
public:
    using TimePoint = std::chrono::steady_clock::time_point;
    /// Runs under the lock, so it must not call back into WaitingPods.
    using Selector = std::function<bool(const Pod&)>;

    /// One plugin's request to hold a pod.
    struct Wait {
        std::string plugin;
        std::chrono::milliseconds timeout;
    };

    /// Wait, Success, or the rejection and the plugin that gave it.
    struct Answer {
        Status status;
        std::string plugin = {};
    };

    /// `onAnswer` is called, under the lock, when a plugin ends some pod's wait.
    explicit WaitingPods(std::function<void()> onAnswer = [] {}) : onAnswer_(std::move(onAnswer)) {}

    // For plugins. These see only the pods that have no answer yet.

    std::size_t count(const Selector& selects) const;
    /// A pod goes on once every plugin that holds it has allowed it.
    void allow(std::string_view plugin, const Selector& selects);
    /// Returns how many pods it rejected.
    std::size_t reject(std::string_view plugin, const std::string& message, const Selector& selects);

    // For BindingCycle and the code that runs it.

    /// Starts the timeouts, each of at most 15 minutes. `pod` must live until `remove`.
    void add(const Pod& pod, std::vector<Wait> waits);
    void remove(const Pod& pod);
    /// For a pod that was added. A timeout that has passed by `now` rejects it.
    Answer answerFor(const Pod& pod, TimePoint now);
    /// Upstream rejects a victim that only waits at Permit, and does not delete it. False if `victim` does not wait.
    bool preempt(const Pod& victim);
    /// When the next pod times out.
    TimePoint nextDeadline() const;

private:
    struct Entry {
        const Pod* pod = nullptr;
        TimePoint since;
        /// Of the plugins that have not allowed the pod yet, the shortest first.
        std::vector<Wait> waits;
        Answer answer = {{Code::Wait, {}, {}}};

        bool isWaiting() const { return answer.status.code == Code::Wait; }
        TimePoint deadline() const { return isWaiting() ? since + waits.front().timeout : TimePoint::max(); }
    };

    std::function<void()> onAnswer_;
    mutable std::mutex mutex_;
    std::vector<Entry> entries_;
};

} // namespace schedscope
