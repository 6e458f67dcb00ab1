#pragma once

#include "framework/Trace.h"

namespace schedscope {

/// The columns of one pod's cycle, from which the cycle of its next replica takes what has not changed. It holds only
/// while nothing has happened to the nodes and their pods but that this pod was bound.
struct Precedent {
    /// How many nodes each failure stops.
    using FailureCounts = std::vector<std::pair<Failure, std::size_t>>;

    /// Takes the columns out of the trace. Nothing if more than the plugins' own rules went into them.
    /// `before` is the precedent that the trace was made with.
    static std::optional<Precedent> takenFrom(Trace& spent, std::optional<NodeIndex> boundTo,
                                              std::optional<Precedent> before);

    /// Whether the pod has the same images, resources, tolerations, node rules and profile.
    bool holdsFor(const Pod& pod) const;
    /// Null if the plugin did not run.
    FilterRun* filterOf(std::string_view plugin);
    ScoreRun* scoreOf(std::string_view plugin);

    Document spec;
    std::optional<NodeIndex> filledNode;
    /// Their plugins are gone.
    std::vector<FilterRun> filters;
    std::vector<ScoreRun> scores;
    PerNode<Failure> firstFailures;
    std::vector<NodeIndex> feasible;
    NodeMask feasibleMask;
    /// The next cycle has found the same verdicts everywhere.
    bool hasSameVerdicts = true;
    /// Of this cycle and of the next. Each is empty unless that cycle found no node, and had a precedent.
    FailureCounts counts = {};
    FailureCounts nextCounts = {};
};

} // namespace schedscope
