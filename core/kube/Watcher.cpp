#include "kube/Watcher.h"

#include "kube/Waiting.h"
#include "model/Strings.h"
#include "snapshot/JsonParser.h"

#include <absl/container/flat_hash_set.h>
#include <fmt/format.h>

#include <random>

namespace schedscope {

using namespace std::chrono_literals;

class Watcher::Follower {
public:
    using Names = absl::flat_hash_set<SymbolPair, MemberHash>;

    Follower(Watcher& watcher, Collection collection, Names known, std::stop_token stop)
        : watcher_(watcher), collection_(std::move(collection)), known_(std::move(known)), stop_(std::move(stop)) {}

    /// Ends by throwing Cancelled.
    [[noreturn]] void run() {
        constexpr Clock::duration firstDelay = 800ms;
        constexpr Clock::duration longestDelay = 30s;
        while (!infoOf(collection_.kind).traits.onlyName.empty()) {
            poll();
        }
        for (Clock::duration delay = 0s;; pauseFor(delay, stop_)) {
            const bool hasLasted = follow();
            // A watch that lasted is resumed at once. A new list is costly, and always waits.
            delay = !hasLasted ? std::clamp(2 * delay, firstDelay, longestDelay) : mustList_ ? firstDelay : 0s;
        }
    }

private:
    /// A watch would need the right to list.
    void poll() {
        pauseFor(10s, stop_);
        try {
            relist();
        } catch (const Error&) {
            return; // The other kinds tell of a server in trouble, and an old status shows its age.
        }
    }

    /// Lists if it must, and watches until that ends. Returns whether the watch lasted.
    bool follow() {
        try {
            if (mustList_ || collection_.resourceVersion.empty()) {
                relist();
            }
        } catch (const Error& error) {
            watcher_.setTrouble(collection_.kind, error.text());
            return false;
        }
        const auto start = Clock::now();
        const auto hasLasted = [&] { return hasOpened_ && Clock::now() - start > 1s; };
        const auto fail = [&](const Text& server, const Text& cause, bool mustList) {
            mustList_ = mustList;
            watcher_.setTrouble(collection_.kind,
                                Text::tr("cannot watch %1 at %2: %3", infoOf(collection_.kind).plural, server, cause));
        };
        const std::string startVersion = collection_.resourceVersion;
        hasOpened_ = false;
        // As for client-go's reflector, only a broken connection or a 429 leaves the version worth trying again.
        try {
            watch();
            if (!hasLasted() && collection_.resourceVersion == startVersion) {
                throw Error(Text::tr("the watch ended as soon as it began"));
            }
        } catch (const ApiError& error) {
            fail(watcher_.client_.server(), error.text(), error.status != http::tooManyRequests);
        } catch (const ConnectionError& error) {
            // A server that comes back from a backup would stay silent about a version in its future.
            fail(error.server, error.cause, !hasOpened_);
        } catch (const Error& error) {
            fail(watcher_.client_.server(), error.text(), true);
        }
        return hasLasted();
    }

    void relist() {
        std::vector<Text> undecodable;
        std::vector<Update> updates;
        Collection fresh = collection_;
        const std::vector<ObjectPtr> objects = fresh.list(watcher_.client_, undecodable, stop_);
        Names vanished = std::exchange(known_, {});
        for (const ObjectPtr& object : objects) {
            vanished.erase(object->id());
            known_.insert(object->id());
            updates.push_back({collection_.kind, object->id(), object});
        }
        std::ranges::transform(vanished, std::back_inserter(updates), [&](const SymbolPair& id) {
            return Update{collection_.kind, id, nullptr};
        });
        collection_ = std::move(fresh);
        mustList_ = false;
        if (!updates.empty()) {
            watcher_.sink_(std::move(updates));
        }
    }

    void watch() {
        // Spread out, so that the kinds do not all reconnect at once.
        const std::chrono::seconds length(300 + std::random_device()() % 300);
        std::string partial;
        const auto take = [&](std::string_view bytes) {
            if (!std::exchange(hasOpened_, true)) {
                watcher_.setTrouble(collection_.kind, {});
            }
            partial += bytes;
            const std::size_t whole = partial.rfind('\n') + 1;
            for (const std::string_view line : split(std::string_view(partial).substr(0, whole), '\n')) {
                takeEvent(collection_.parse(parser_, line, "object"));
            }
            partial.erase(0, whole);
        };
        watcher_.client_.stream(
            fmt::format("{}watch=true&allowWatchBookmarks=true&timeoutSeconds={}&resourceVersion={}",
                        collection_.query(), length.count(), urlEncoded(collection_.resourceVersion)),
            length + 30s, take, stop_);
        if (!trimmed(partial).empty()) {
            takeEvent(collection_.parse(parser_, partial, "object"));
        }
    }

    void takeEvent(const Document& event) {
        const std::string_view type = event["type"].text();
        const Document& item = event["object"];
        if (type == "ERROR") {
            throw ApiError(Text::tr("%1 (%2)", item["message"].text(), item["code"].integer()), item["code"].integer());
        }
        if (type != "ADDED" && type != "MODIFIED" && type != "DELETED" && type != "BOOKMARK") {
            refuseFailureStatus(event);
            throw Error(Text::tr("the answer is not a watch event. Check any gateway in front of the server."));
        }
        const Document& metadata = item["metadata"];
        collection_.resourceVersion = metadata["resourceVersion"].text();
        if (type == "BOOKMARK") {
            return;
        }
        Update update{collection_.kind,
                      {metadata["namespace"].symbol(), metadata["name"].symbol()},
                      type == "DELETED" ? nullptr : collection_.decode(item)};
        if (update.object) {
            known_.insert(update.id);
        } else {
            known_.erase(update.id);
        }
        watcher_.sink_({std::move(update)});
    }

    Watcher& watcher_;
    Collection collection_;
    /// So that a new list tells what vanished meanwhile.
    Names known_;
    std::stop_token stop_;
    JsonParser parser_;
    bool hasOpened_ = false;
    bool mustList_ = false;
};

Watcher::Watcher(ApiClient& client, Listing& listing, Sink sink)
    : client_(client), sink_(std::move(sink)), threads_(std::move(listing.threads)) {
    std::array<Follower::Names, kindCount> known;
    for (const ObjectPtr& object : listing.dump.stored) {
        known[static_cast<std::size_t>(object->kind)].insert(object->id());
    }
    for (std::size_t index = 0; index < threads_.size(); ++index) {
        const Collection& collection = listing.collections[index];
        threads_[index]->post(
            [this, collection, names = std::move(known[static_cast<std::size_t>(collection.kind)])]() mutable {
                try {
                    Follower(*this, collection, std::move(names), stop_.get_token()).run();
                } catch (const Cancelled&) {
                    return;
                }
            });
    }
}

Watcher::~Watcher() {
    stop_.request_stop();
}

Text Watcher::trouble() const {
    const std::lock_guard lock(mutex_);
    return troubles_.empty() ? Text() : troubles_.begin()->second;
}

void Watcher::setTrouble(Kind kind, const Text& cause) {
    if (const std::lock_guard lock(mutex_); !cause.empty()) {
        troubles_[rowOf(kind)] = cause;
    } else if (troubles_.erase(rowOf(kind)) == 0) {
        return;
    }
    sink_({});
}

} // namespace schedscope
