#include "model/Symbol.h"

#include <absl/container/flat_hash_map.h>

#include <array>
#include <mutex>

namespace schedscope {

struct alignas(64) Symbol::Shard {
    using Entries = absl::flat_hash_map<std::string_view, Entry*>;

    std::mutex mutex;
    Entries entries;
};

Symbol::Shard& Symbol::shardOf(std::size_t hash) {
    // Never destroyed, because static symbols may outlive any other static.
    static auto& shards = *new std::array<Shard, 64>();
    return shards[(hash >> 32U) % shards.size()];
}

Symbol::Symbol(std::string_view text) {
    if (text.empty()) {
        return;
    }
    const std::size_t hash = Shard::Entries::hasher()(text);
    Shard& shard = shardOf(hash);
    const std::scoped_lock lock(shard.mutex);
    if (const auto found = shard.entries.find(text, hash); found != shard.entries.end()) {
        entry_ = found->second;
        entry_->references.fetch_add(1, std::memory_order_relaxed);
    } else {
        entry_ = new Entry{1, std::string(text)};
        shard.entries.emplace(entry_->text, entry_);
    }
}

void Symbol::release() noexcept {
    auto count = entry_->references.load(std::memory_order_relaxed);
    while (count > 1) {
        if (entry_->references.compare_exchange_weak(count, count - 1, std::memory_order_acq_rel)) {
            return;
        }
    }
    // The last reference goes under the lock, so that a lookup cannot revive a dying entry.
    Shard& shard = shardOf(Shard::Entries::hasher()(entry_->text));
    const std::scoped_lock lock(shard.mutex);
    if (entry_->references.fetch_sub(1, std::memory_order_acq_rel) == 1) {
        shard.entries.erase(std::string_view(entry_->text));
        delete entry_;
    }
}

} // namespace schedscope
