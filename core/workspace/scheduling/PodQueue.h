#pragma once

#include "framework/PluginInfo.h"
#include "kube/Waiting.h"
#include "model/Pod.h"

#include <map>

namespace schedscope {

/// kube-scheduler's three queues: active, backoff and unschedulable. For one thread.
class PodQueue {
public:
    /// Whether a change could lift a plugin's refusal.
    using Relevance = std::function<bool(std::string_view plugin)>;

    PodQueue(QueueOrder order, std::chrono::seconds firstBackoff, std::chrono::seconds longestBackoff);

    /// A waiting pod came or changed. A change that scheduling reads has it tried again.
    void put(const PodPtr& pod);
    void remove(const SymbolPair& name);
    /// Has the unschedulable pods that such a plugin refused tried again, once their backoff is over.
    void wake(const Relevance& isRelevant);

    /// The next pod to try, which stays out of the queues until it is marked, retried or set aside. Null if none.
    PodPtr pop();
    /// Puts the pod into the unschedulable queue. Without refusing plugins, any change has it tried again.
    void markUnschedulable(const Pod& pod, std::vector<std::string> refusingPlugins);
    void retry(const Pod& pod);
    /// For a failure that comes late, when the pod may be on its way again.
    void retryIfUnschedulable(const Pod& pod);
    /// Has the pod tried before all others, whatever its backoff, unless it is under way or set aside.
    void putFirst(const Pod& pod);
    bool hasFailed(const Pod& pod);
    /// Only a change of the pod itself brings it back.
    void setAside(const Pod& pod);
    /// While a write about the pod is under way it is not popped, so that the next write cannot overtake it.
    void setBusy(const Pod& pod, bool isBusy);

    /// When `pop` may give a pod without any change.
    Clock::time_point nextDeadline() const;

private:
    enum class State : std::uint8_t { Active, Backoff, Unschedulable, Popped, Aside };
    struct Entry {
        PodPtr pod;
        State state = State::Popped;
        bool isBusy = false;
        bool goesFirst = false;
        int attempts = 0;
        Clock::time_point backoffEnds;
        /// When the pod becomes active by itself.
        Clock::time_point deadline;
        std::vector<std::string> refusingPlugins;
    };
    struct Precedes {
        QueueOrder order;
        bool operator()(const Entry* first, const Entry* second) const;
    };

    /// Null if the pod has gone, or was created anew.
    Entry* find(const Pod& pod);
    void move(Entry& entry, State state);
    void startBackoff(Entry& entry) const;

    std::chrono::seconds firstBackoff_;
    std::chrono::seconds longestBackoff_;
    std::map<SymbolPair, Entry> entries_;
    std::set<Entry*, Precedes> active_;
    std::set<std::pair<Clock::time_point, Entry*>> timed_;
    std::set<Entry*> unschedulable_;
};

} // namespace schedscope
