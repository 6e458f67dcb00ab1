#pragma once

#include "framework/Scheduler.h"

namespace schedscope {

/// A change that was applied to a copy of the cluster, after which the whole pipeline placed the pod.
struct Fix {
    Text title;
    /// Where it then fits, the best first; or where it then preempts.
    std::vector<Symbol> nodes;
    /// For `--edit`.
    std::vector<std::string> edits;
    /// For a shell. Empty if kubectl cannot do all of it.
    std::vector<std::string> commands;
    std::vector<Text> sideEffects;
    int harm = 0;
    /// It defeats a safeguard or loses data.
    bool isDangerous = false;
};

struct Advice {
    /// The least harmful first. The first is never dangerous.
    std::vector<Fix> fixes;
    /// What works where nothing safe does.
    std::vector<Fix> lastResorts;
    /// Why there is nothing to offer.
    Text note;
    /// Why a better fix may have been missed.
    std::vector<Doubt> doubts;
};

/// Searches for changes that place the pod without evicting others; with `wantedNode`, on that node. Throws
/// Error if there is no such node. `pause` is called between trials, and may throw Cancelled.
Advice findFixes(const Scheduler& scheduler, const TracePtr& trace, const Symbol& wantedNode = {},
                 const std::function<void()>& pause = {});

} // namespace schedscope
