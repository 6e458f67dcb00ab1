#pragma once

#include "diagnosis/Cause.h"
#include "framework/Scheduler.h"
#include "history/Recording.h"

namespace schedscope::history {

/// A stretch of one pod's life: a wait for one cause, or its time on a node.
struct Span {
    bool isWait() const { return node.empty(); }

    SymbolPair pod;
    std::string uid;
    /// Nothing where it is not known, and where it still lasts.
    std::optional<Time> from;
    std::optional<Time> until = {};
    Symbol node = {};
    std::optional<Cause> cause = {};
    std::optional<Cause::Link> endedBy = {};
    bool wasPreempted = false;
    /// For a wait, what made the pod. Empty for a bare one.
    std::string workload = {};
};

/// What became of pods over time.
struct Chronicle {
    using PodTest = std::function<bool(const Pod&, const Cluster&)>;

    /// Without transitions, it is what the dump's events and conditions tell.
    static Chronicle of(const Scheduler& scheduler, const ClusterPtr& start, std::span<const Transition> transitions,
                        const PodTest& includes);

    /// By pod, and then in time.
    std::vector<Span> spans;
    /// The real scheduler's choices, each held against a cycle on the cluster as it was just before.
    std::size_t bindings = 0;
    std::size_t feasible = 0;
    std::size_t best = 0;
};

} // namespace schedscope::history
