#pragma once

#include "framework/Trace.h"
#include "kube/ServerWriter.h"
#include "workspace/scheduling/Inbox.h"
#include "workspace/scheduling/PodQueue.h"

namespace schedscope {

/// Sends the scheduling loop's writes from other threads. Those that place or evict pods go first, by the pod's
/// priority. Conditions get the turns that are left, and events have a rate of their own. For the loop's thread.
class BackgroundWrites {
public:
    using Work = std::function<void(ServerWriter&)>;
    using Then = std::function<void(const ServerWriter&, const std::optional<Text>& error)>;

    BackgroundWrites(WriteChannel& channel, Inbox& inbox, PodQueue& queue)
        : channel_(channel), inbox_(inbox), queue_(queue) {}

    /// Runs `work` ahead of all conditions, while the trace's pod is busy, and afterwards `then` on the loop's thread.
    void run(const TracePtr& trace, Work work, Then then);

    /// Has the pod's condition written. It takes the place of one that still waits, and does not keep the pod from
    /// being tried again.
    void reportFailure(const Pod& pod, SchedulingFailure failure);
    /// Forgets the pod's condition, if it still waits.
    void dropReport(const SymbolPair& pod);

    void logFailure(const Pod& pod, const Text& error) const;

private:
    struct Report {
        PodPtr pod;
        SchedulingFailure failure;
    };

    /// Runs on a pool's thread, and takes the pod's report only once its turn has come.
    void sendReport(const SymbolPair& pod, std::int64_t priority);

    WriteChannel& channel_;
    Inbox& inbox_;
    PodQueue& queue_;
    std::mutex mutex_;
    std::map<SymbolPair, Report> reports_;
    /// The other pools post to this one, so it ends last.
    TaskPool events_{16};
    TaskPool conditions_{16};
    TaskPool placements_{16};
};

} // namespace schedscope
