#pragma once

#include "model/Cluster.h"

#include <deque>
#include <mutex>

namespace schedscope {

/// Remembers the last few things that were worked out about clusters. Any thread may use it.
template <class Key, class Result>
class RecentResults {
public:
    /// It is never destroyed, as the symbols in its results would outlive their table.
    static RecentResults& shared() {
        static RecentResults& one = *new RecentResults;
        return one;
    }

    std::shared_ptr<const Result> of(const ClusterPtr& cluster, const Key& key,
                                     const std::function<Result()>& workOut) {
        std::unique_lock lock(mutex_);
        std::erase_if(entries_, [](const Entry& each) { return each.cluster.expired(); });
        for (const Entry& each : entries_) {
            if (each.key == key && each.cluster.lock() == cluster) {
                return each.result;
            }
        }
        lock.unlock();
        auto result = std::make_shared<const Result>(workOut());
        lock.lock();
        entries_.resize(std::min(entries_.size(), mostEntries - 1));
        entries_.push_front({cluster, key, result});
        return result;
    }

private:
    static constexpr std::size_t mostEntries = 16;

    struct Entry {
        std::weak_ptr<const Cluster> cluster;
        Key key;
        std::shared_ptr<const Result> result;
    };

    std::mutex mutex_;
    std::deque<Entry> entries_;
};

} // namespace schedscope
