#pragma once

#include "model/Document.h"

#include <memory>
#include <mutex>
#include <typeindex>
#include <vector>

namespace schedscope {

/// The last few tables that were worked out from one cluster, for the next cycle on it. Any thread may use it.
class Memo {
public:
    Memo() = default;
    /// A copy of a cluster may change, and so it keeps nothing until it is told to.
    Memo(const Memo& /*other*/) {}
    Memo& operator=(const Memo& /*other*/) {
        entries_.clear();
        keeps_ = false;
        return *this;
    }
    ~Memo() = default;

    void startKeeping() { keeps_ = true; }

    template <class WorkOut>
    auto of(const Document& key, const WorkOut& workOut) {
        using Table = const decltype(workOut());
        std::unique_lock lock(mutex_);
        for (const Entry& each : entries_) {
            if (each.type == typeid(Table) && each.key == key) {
                return std::static_pointer_cast<Table>(each.table);
            }
        }
        lock.unlock();
        const std::shared_ptr<Table> table(new Table(workOut()));
        lock.lock();
        if (entries_.size() == mostEntries) {
            entries_.erase(entries_.begin());
        }
        if (keeps_) {
            entries_.push_back({typeid(Table), key, table});
        }
        return table;
    }

private:
    static constexpr std::size_t mostEntries = 8;

    struct Entry {
        std::type_index type;
        Document key;
        std::shared_ptr<const void> table;
    };

    bool keeps_ = false;
    std::mutex mutex_;
    std::vector<Entry> entries_;
};

} // namespace schedscope
