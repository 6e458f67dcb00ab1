#pragma once

#include "kube/Listing.h"

namespace schedscope {

/// An object that came, changed or went.
struct Update {
    Kind kind;
    SymbolPair id;
    /// Null if it went.
    ObjectPtr object;
};

/// Follows what a listing found, with a thread for each kind, until it is destroyed. It reconnects by itself.
class Watcher {
public:
    /// Called from those threads. Updates of one kind come in order. An empty call means that `trouble` changed.
    using Sink = std::function<void(std::vector<Update>)>;

    /// Takes over the listing's threads.
    Watcher(ApiClient& client, Listing& listing, Sink sink);
    Watcher(const Watcher&) = delete;
    Watcher& operator=(const Watcher&) = delete;
    ~Watcher();

    /// Why some kind is not being followed. Empty while all are.
    Text trouble() const;

private:
    class Follower;
    void setTrouble(Kind kind, const Text& cause);

    ApiClient& client_;
    Sink sink_;
    mutable std::mutex mutex_;
    /// By `rowOf` the kind.
    std::map<std::size_t, Text> troubles_;
    std::stop_source stop_;
    std::vector<std::unique_ptr<TaskPool>> threads_;
};

} // namespace schedscope
