#pragma once

#include "framework/Configuration.h"
#include "framework/Extender.h"
#include "framework/Preemption.h"

#include <map>

namespace schedscope {

enum class Outcome : std::uint8_t { Schedulable, Preempts, Unschedulable, Gated, NoProfile, Rejected, Error };

std::string_view nameOf(Outcome outcome);

/// What one plugin said at one extension point.
struct Step {
    Point point;
    std::string plugin;
    Status status;
    /// False where upstream would have stopped before this plugin.
    bool reached = true;
};

/// What one plugin would say of each node if it were the only filter.
struct FilterRun {
    std::string name;
    const Plugin* plugin = nullptr;
    PerNode<Verdict> verdicts;
    /// Its PreFilter's failure, which then stands on every node.
    Status refusal;
    /// Whether `verdicts` came from the plugin's rule, so that preemption runs it again.
    bool ruled = false;
    bool isExtender = false;

    /// The gravest of its verdicts.
    Verdict worst() const;
};

/// One plugin's scores, in the order of the feasible nodes.
struct ScoreRun {
    std::string name;
    std::int64_t weight = 1;
    std::vector<std::int64_t> raw;
    std::vector<std::int64_t> normalized;
    /// Null for an extender.
    const Plugin* plugin = nullptr;

    std::int64_t weighted(std::size_t position) const { return weight * normalized[position]; }
};

/// A verdict, and the position in `Trace::filters` of the plugin that gave it.
struct Failure {
    std::uint32_t filter = 0;
    Verdict verdict;

    auto operator<=>(const Failure&) const = default;
};

/// A failed verdict in words.
struct Rejection {
    std::string_view plugin;
    Code code;
    std::vector<std::string> reasons;
    Finding finding;
};

/// The record of one scheduling cycle. It keeps its cluster and its plugins, so that sentences and numbers
/// can be produced on demand.
class Trace {
public:
    Trace(ClusterPtr judged, const Pod& subject, std::shared_ptr<const Configuration> settings, const Profile& chosen);
    Trace(const Trace&) = delete;
    Trace& operator=(const Trace&) = delete;
    ~Trace();

    const ClusterPtr cluster;
    const Pod& pod;
    const std::shared_ptr<const Configuration> configuration;
    const Profile& profile;
    Attempt attempt;
    /// One for each member of the profile.
    std::vector<std::unique_ptr<Plugin>> plugins;
    /// Those that are interested in the pod and may be called.
    std::vector<std::unique_ptr<Extender>> extenders;

    Outcome outcome = Outcome::Unschedulable;
    /// What the cycle itself gave. It differs from `outcome` for a pod that is gated or has no profile.
    Outcome cycleOutcome = Outcome::Unschedulable;
    /// Upstream's text for the outcome, and for the cycle's.
    std::string message;
    std::string cycleMessage;
    /// What a summary says first, where the pod is not judged as it stands.
    Text preface;
    std::vector<Doubt> doubts;
    std::vector<Step> steps;

    /// Pods that hold room by nomination, and that this pod must leave it to.
    std::map<NodeIndex, std::vector<Resident>> nominees;
    std::vector<FilterRun> filters;
    /// Upstream's status of each node: where it would stop.
    PerNode<Failure> firstFailures;
    /// The PreFilter failure that ends upstream's cycle, and that is then the status of every node.
    Status preFilterFailure;
    /// The plugins that narrowed the nodes, as upstream prints them: "[A B]".
    std::string narrowedBy;

    /// In the order of their names, as `bestNodes` is.
    std::vector<NodeIndex> feasible;
    std::vector<ScoreRun> scores;
    std::vector<std::int64_t> totals;
    std::vector<NodeIndex> bestNodes;
    /// The pod's nominated node passed, and so wins without scores.
    bool keepsNomination = false;
    /// How many feasible nodes the real scheduler would stop at.
    std::size_t nodesWanted = 0;

    std::optional<Preemption> preemption;

    const Symbol& nameOf(NodeIndex node) const { return cluster->nodes()[node].name; }
    bool isFeasible(NodeIndex node) const { return firstFailures[node].verdict.passed(); }
    /// The first of the best nodes, or the node that preemption chose.
    std::optional<NodeIndex> selectedNode() const;
    std::span<const Resident> nomineesOn(NodeIndex node) const;
    const Step* findStep(Point point, std::string_view plugin) const;

    /// Records a failed call as a step, and as a doubt, since the real scheduler's call may succeed.
    void noteFailure(const Extender& extender, Point point, const Error& error);

    /// Upstream's strings.
    std::vector<std::string> reasons(Failure failure) const;
    Rejection rejection(NodeIndex node, std::size_t filter) const;
    std::vector<Rejection> rejections(NodeIndex node) const;

private:
    Finding finding(NodeIndex node, const FilterRun& run) const;
};

using TracePtr = std::shared_ptr<const Trace>;

/// Counts reasons, and words them as upstream's "0/N nodes are available: ..." does.
class ReasonHistogram {
public:
    explicit ReasonHistogram(const Trace& trace) : trace_(trace) {}

    void add(Failure failure, std::size_t count = 1);
    void add(const std::string& reason, std::size_t count);
    std::string message() const;

private:
    const Trace& trace_;
    std::vector<std::pair<Failure, std::size_t>> failures_;
    std::map<std::string, std::size_t> reasons_;
};

} // namespace schedscope
