#include "workspace/scheduling/PodQueue.h"

namespace schedscope {
namespace {

/// An unschedulable pod is tried again after this long, in case the change that would have helped was not recognized.
constexpr std::chrono::minutes longestUnschedulable{5};

bool schedulesAlike(const Pod& first, const Pod& second) {
    const auto same = [&](Document::Path path) { return first.document.at(path) == second.document.at(path); };
    return same({"spec"}) && same({"metadata", "labels"}) && same({"metadata", "annotations"}) &&
           same({"status", "resourceClaimStatuses"});
}

} // namespace

bool PodQueue::Precedes::operator()(const Entry* first, const Entry* second) const {
    if (first->goesFirst != second->goesFirst) {
        return first->goesFirst;
    }
    return order(*first->pod, *second->pod) ||
           (!order(*second->pod, *first->pod) && precedes(first->pod.get(), second->pod.get()));
}

PodQueue::PodQueue(QueueOrder order, std::chrono::seconds firstBackoff, std::chrono::seconds longestBackoff)
    : firstBackoff_(firstBackoff), longestBackoff_(longestBackoff), active_(Precedes{order}) {}

PodQueue::Entry* PodQueue::find(const Pod& pod) {
    const auto found = entries_.find(pod.id());
    return found == entries_.end() || found->second.pod->uid() != pod.uid() ? nullptr : &found->second;
}

void PodQueue::move(Entry& entry, State state) {
    active_.erase(&entry);
    timed_.erase({entry.deadline, &entry});
    unschedulable_.erase(&entry);
    entry.state = state;
    entry.deadline = state == State::Backoff ? entry.backoffEnds : Clock::now() + longestUnschedulable;
    if (state == State::Unschedulable) {
        unschedulable_.insert(&entry);
    }
    if (state == State::Active && !entry.isBusy) {
        active_.insert(&entry);
    } else if ((state == State::Backoff || state == State::Unschedulable) && !entry.isBusy) {
        timed_.emplace(entry.deadline, &entry);
    }
}

void PodQueue::put(const PodPtr& pod) {
    Entry* entry = find(*pod);
    if (entry == nullptr) {
        remove(pod->id());
        move(entries_[pod->id()] = {pod}, State::Active);
        return;
    }
    const bool wakes =
        (entry->state == State::Unschedulable || entry->state == State::Aside) && !schedulesAlike(*entry->pod, *pod);
    const State state = wakes ? State::Backoff : entry->state;
    active_.erase(entry); // Its place there depends on the pod.
    entry->pod = pod;
    move(*entry, state);
}

void PodQueue::remove(const SymbolPair& name) {
    if (const auto found = entries_.find(name); found != entries_.end()) {
        move(found->second, State::Aside);
        entries_.erase(found);
    }
}

void PodQueue::wake(const Relevance& isRelevant) {
    std::vector<Entry*> woken;
    std::ranges::copy_if(unschedulable_, std::back_inserter(woken), [&](const Entry* entry) {
        return entry->refusingPlugins.empty() || std::ranges::any_of(entry->refusingPlugins, std::cref(isRelevant));
    });
    std::ranges::for_each(woken, [this](Entry* entry) { move(*entry, State::Backoff); });
}

PodPtr PodQueue::pop() {
    while (nextDeadline() <= Clock::now()) {
        move(*timed_.begin()->second, State::Active);
    }
    if (active_.empty()) {
        return nullptr;
    }
    Entry& entry = **active_.begin();
    move(entry, State::Popped);
    entry.goesFirst = false;
    return entry.pod;
}

void PodQueue::startBackoff(Entry& entry) const {
    constexpr int mostDoublings = 20;
    entry.backoffEnds =
        Clock::now() + std::min(firstBackoff_ * (1 << std::min(entry.attempts++, mostDoublings)), longestBackoff_);
}

void PodQueue::markUnschedulable(const Pod& pod, std::vector<std::string> refusingPlugins) {
    if (Entry* entry = find(pod)) {
        startBackoff(*entry);
        entry->refusingPlugins = std::move(refusingPlugins);
        move(*entry, State::Unschedulable);
    }
}

void PodQueue::retry(const Pod& pod) {
    if (Entry* entry = find(pod)) {
        if (entry->state == State::Popped) {
            startBackoff(*entry);
        }
        move(*entry, State::Backoff);
    }
}

void PodQueue::retryIfUnschedulable(const Pod& pod) {
    if (Entry* entry = find(pod); entry != nullptr && entry->state == State::Unschedulable) {
        move(*entry, State::Backoff);
    }
}

void PodQueue::putFirst(const Pod& pod) {
    if (Entry* entry = find(pod); entry != nullptr && entry->state != State::Popped && entry->state != State::Aside) {
        active_.erase(entry);
        entry->goesFirst = true;
        move(*entry, State::Active);
    }
}

bool PodQueue::hasFailed(const Pod& pod) {
    const Entry* entry = find(pod);
    return entry != nullptr && entry->attempts > 0;
}

void PodQueue::setAside(const Pod& pod) {
    if (Entry* entry = find(pod)) {
        move(*entry, State::Aside);
    }
}

void PodQueue::setBusy(const Pod& pod, bool isBusy) {
    if (Entry* entry = find(pod)) {
        entry->isBusy = isBusy;
        move(*entry, entry->state);
    }
}

Clock::time_point PodQueue::nextDeadline() const {
    return timed_.empty() ? Clock::time_point::max() : timed_.begin()->first;
}

} // namespace schedscope
