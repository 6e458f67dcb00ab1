#pragma once

#include "framework/ClusterWriter.h"
#include "kube/ApiClient.h"
#include "kube/Waiting.h"

namespace schedscope {

/// Keeps requests under a rate, for any number of threads.
class RateLimit {
public:
    RateLimit(double perSecond, std::int64_t burst);
    void wait(const std::stop_token& stop);

private:
    Clock::duration interval_;
    std::int64_t burst_;
    std::mutex mutex_;
    Clock::time_point next_;
};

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

/// A scheduler's writes about one pod. Each names the UID, so that none can reach a pod that was created anew.
class ServerWriter final : public ClusterWriter {
public:
    explicit ServerWriter(WriteChannel& channel) : channel_(channel) {}

    bool isReal() const override { return !channel_.isDryRun; }
    Document fetch(Kind kind, const Symbol& ns, const Symbol& name) override;
    void update(const ObjectChange& change) override;
    void waitUntil(const std::function<bool()>& isDone, std::chrono::seconds timeout) override;
    void checkMayWrite() override;
    void bind(const Pod& pod, const Symbol& nodeName) override;

    void reportScheduled(const Pod& pod, const Symbol& nodeName);
    /// The PodScheduled condition and the event, if they say something new. `nomination` replaces the pod's.
    void reportFailure(const Pod& pod, bool isError, const std::string& message, const Symbol& nomination);
    void clearNomination(const Pod& pod);
    void preempt(const Pod& victim, const Pod& preemptor);

    /// The resourceVersion that `update` or `reportFailure` left the object with; zero if it was not written.
    std::uint64_t writtenVersionOf(const Object& object) const {
        return written_.contains(&object) ? written_.at(&object) : 0;
    }

private:
    Document write(const std::string& method, const std::string& path, const Document& body, const Text& what);
    void patchStatus(const Pod& pod, const Document& status, const Text& what);
    void sendEvent(const Pod& subject, const Symbol& reporter, const Document& fields);

    WriteChannel& channel_;
    std::map<const Object*, std::uint64_t> written_;
};

std::uint64_t resourceVersionOf(const Document& object);

} // namespace schedscope
