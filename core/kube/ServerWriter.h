#pragma once

#include "framework/ClusterWriter.h"
#include "kube/ApiClient.h"
#include "kube/RateLimit.h"
#include "kube/TaskPool.h"

namespace schedscope {

/// What all writers of one scheduler share.
struct WriteChannel {
    /// `connection` is a configuration's `clientConnection`.
    WriteChannel(ApiClient& client, const Document& connection, std::function<void(const Text&)> log);

    ApiClient& client;
    /// Told of every write. Called from any thread.
    std::function<void(const Text&)> log;
    /// Asked just before each write, which does not happen unless it holds.
    std::function<bool()> mayWrite = [] { return true; };
    std::stop_token stop;
    /// Called at least once a second while Permit or PreBind waits, and may throw Cancelled.
    std::function<void()> whileWaiting = [] {};
    bool isDryRun = false;
    RateLimit rate;
    /// Upstream sends events through a client of their own.
    RateLimit eventRate;
};

/// Why a pod has no node, as its PodScheduled condition tells it.
struct SchedulingFailure {
    std::string message;
    bool isError = false;
    /// Replaces the pod's `nominatedNodeName`.
    Symbol nomination = {};

    const char* reason() const { return isError ? "SchedulerError" : "Unschedulable"; }
    bool isShownBy(const Pod& pod) const;
};

/// A scheduler's writes about one pod. Each names the UID, so that none can reach a pod that was created anew.
class ServerWriter final : public ClusterWriter {
public:
    /// Its requests pass those of a lower `priority` in the rate limit. With `eventPool`, it does not wait for events.
    explicit ServerWriter(WriteChannel& channel, std::int64_t priority = 0, TaskPool* eventPool = nullptr)
        : channel_(channel), priority_(priority), eventPool_(eventPool) {}

    /// Waits for the rate limit now, so that the next request leaves at once. What to send can then be decided last.
    void awaitTurn();

    bool isReal() const override { return !channel_.isDryRun; }
    Document fetch(const Object& object) override;
    void update(const ObjectChange& change) override;
    void setStatus(const Pod& pod, std::string_view field, const Document& value) override;
    void checkMayWrite() override;
    void bind(const Pod& pod, const Symbol& nodeName) override;

    void reportScheduled(const Pod& pod, const Symbol& nodeName);
    /// The PodScheduled condition and the event, if they say something new.
    void reportFailure(const Pod& pod, const SchedulingFailure& failure);
    /// Sets the pod's `nominatedNodeName`, or with an empty name clears it.
    void nominate(const Pod& pod, const Symbol& nodeName);
    /// Marks the victim, and deletes it. `isNeeded` is asked just before each of the two. Returns false, with the
    /// victim unmarked, if it says no.
    bool preempt(const Pod& victim, const Pod& preemptor, const std::function<bool()>& isNeeded);

    /// The resourceVersion that this writer left the object with; zero if it was not written.
    std::uint64_t writtenVersionOf(const Object& object) const {
        return written_.contains(&object) ? written_.at(&object) : 0;
    }

private:
    void useTurn();
    /// `send` does not wait for the rate limit.
    Document write(const std::string& method, const std::string& path, const Document& body, const Text& what);
    Document send(const std::string& method, const std::string& path, const Document& body, const Text& what);
    /// Gives what the server then holds. A null `wanted` deletes.
    Document replace(const std::string& path, Document current, const Document& wanted, const Text& name);
    void patchStatus(const Pod& pod, const Document& status, const Text& what);
    void sendEvent(const Pod& subject, const Symbol& reporter, const Document& fields);

    WriteChannel& channel_;
    std::int64_t priority_;
    TaskPool* eventPool_;
    bool hasTurn_ = false;
    std::map<const Object*, std::uint64_t> written_;
};

std::uint64_t resourceVersionOf(const Document& object);

} // namespace schedscope
