#pragma once

#include "framework/Configuration.h"
#include "framework/Extender.h"
#include "framework/Preemption.h"

#include <absl/container/flat_hash_map.h>
#include <bit>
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

    /// A bit for each code that it has given some node.
    std::uint32_t codes = 0;

    static constexpr std::uint32_t bitOf(Code code) { return 1U << static_cast<unsigned>(code); }
    bool gives(Code code) const { return (codes & bitOf(code)) != 0; }
    bool refusesAny() const { return codes > bitOf(Code::Success); }
    Code gravest() const { return static_cast<Code>(std::bit_width(codes | 1U) - 1); }
    /// Once `verdicts` is filled.
    void noteCodes();
    void overrule(NodeIndex node, Verdict verdict) {
        verdicts[node] = verdict;
        codes |= bitOf(verdict.code());
    }
};

/// One plugin's scores.
struct ScoreRun {
    std::string name;
    std::int64_t weight = 1;
    Scores raw;
    Scores normalized;
    /// Null for an extender.
    const Plugin* plugin = nullptr;

    std::int64_t weighted(NodeIndex node) const { return weight * normalized[node]; }
};

/// A verdict, and the position in `Trace::filters` of the plugin that gave it.
struct Failure {
    std::uint32_t filter = 0;
    Verdict verdict;

    /// One comparison instead of two, in loops over all nodes.
    bool operator==(const Failure& other) const {
        return std::bit_cast<std::uint64_t>(*this) == std::bit_cast<std::uint64_t>(other);
    }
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
    NodeMask feasibleMask;
    std::vector<ScoreRun> scores;
    Scores totals;
    std::vector<NodeIndex> bestNodes;
    /// The pod's nominated node passed, and so wins without scores.
    bool keepsNomination = false;
    /// How many feasible nodes the real scheduler would stop at.
    std::size_t nodesWanted = 0;

    std::optional<Preemption> preemption;

    const Symbol& nameOf(NodeIndex node) const { return cluster->nodes()[node].name; }
    bool isFeasible(NodeIndex node) const { return firstFailures[node].verdict.passed(); }
    /// Those whose status has this code.
    NodeMask nodesStoppedBy(Code code) const;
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
    /// By the bits of each Failure.
    absl::flat_hash_map<std::uint64_t, std::size_t> failures_;
    std::map<std::string, std::size_t> reasons_;
};

/// Finding no candidate clears a nomination; not being eligible to preempt keeps it.
bool losesNomination(const Trace& trace);

} // namespace schedscope
