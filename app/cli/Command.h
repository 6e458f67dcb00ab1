#pragma once

#include "cli/Options.h"
#include "history/Recording.h"
#include "model/Json.h"
#include "report/Sheet.h"

#include <chrono>

namespace schedscope::cli {

/// What a verb that reports on a cluster works with: its options, the opened source, and the output.
class Command {
public:
    /// Opens the source. Throws Error.
    explicit Command(Options options);
    /// For one moment of a watched cluster. It prints only if its answer differs from `lastAnswer`, which it updates.
    Command(Options options, Workspace workspace, std::string& lastAnswer);

    /// Null unless the source is one.
    const history::Recording* recording() const { return recording_.get(); }
    /// The change that ended the target's wait, if the workspace is of the moment before it.
    const history::Transition* endOfWait() const { return endOfWait_; }
    const Options& options() const { return options_; }
    const Workspace& workspace() const { return workspace_; }
    const Scheduler& scheduler() const { return *workspace_.scheduler; }
    const ClusterPtr& cluster() const { return workspace_.cluster; }
    /// What `compare` holds the workspace against: the source without its edits, or without the --against flags.
    const Workspace& baseline() const { return baseline_; }

    /// The pods that the target and the selector name, in queue order. Throws Error for a target that is not there.
    std::vector<const Pod*> pods() const { return findPods(workspace_, options_.query); }

    /// Whether the target, the namespace and the selector name a pod. Throws Error for a target that is not there.
    std::function<bool(const Pod&)> podTest() const;

    /// The first of the pods, for a verb about one pod. Throws Error if the target is only a kind.
    const Pod& pod() const;

    /// Prints the answer, by calling the one of these that the format needs.
    void print(const std::function<void(JsonWriter&)>& asJson, const std::function<void(Sheet&)>& asText) const;

    /// For a verb that takes --autoscale: adds a warning if there is an autoscaler and it is left out, or the reverse.
    void noteAutoscaler();

    /// Gives what `work` gives, and adds its time to `cycleTime`.
    template <class Work>
    auto timed(const Work& work) {
        const auto start = std::chrono::steady_clock::now();
        auto result = work();
        cycleTime += std::chrono::steady_clock::now() - start;
        return result;
    }

    /// The time spent on scheduling cycles, for --timings.
    std::chrono::duration<double> cycleTime{};

private:
    Dump read();
    void settleQuery();

    Options options_;
    history::RecordingPtr recording_;
    const history::Transition* endOfWait_ = nullptr;
    Workspace workspace_;
    Workspace baseline_;
    std::string* lastAnswer_ = nullptr;
};

/// What --timings and --exit-code need to know of a verb's answer.
struct Tally {
    std::size_t pods = 0;
    bool allPlaced = true;
    /// It sets the exit status without --exit-code, and has weighed what the dump lacks.
    bool isVerdict = false;
};

/// Opens the source, prints its warnings, runs the verb, and serves --watch, --timings and --exit-code.
ExitStatus runOnCluster(const Options& options, Tally (*verb)(Command&));

/// Whether the pod gets a node, at once or by preemption.
bool isPlaced(const Trace& trace);
/// Whether an autoscaler brings it a node.
bool awaitsNode(const Scheduler& scheduler, const ClusterPtr& cluster, const Pod& pod);

} // namespace schedscope::cli
