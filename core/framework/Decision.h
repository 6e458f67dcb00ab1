#pragma once

#include "framework/Plugin.h"
#include "framework/Preemption.h"

#include <bit>
#include <map>

namespace schedscope {

enum class Outcome : std::uint8_t { Schedulable, Preempts, Unschedulable, Gated, NoProfile, Rejected, Error };

std::string_view nameOf(Outcome outcome);

/// A status, and the plugin that gave it.
struct PluginStatus : Status {
    std::string plugin;
};

/// What one plugin would say of each node if it were the only filter.
struct FilterRun {
    std::string name;
    const Plugin* plugin = nullptr;
    PerNode<Verdict> verdicts;
    /// Its PreFilter's failure, which then stands on every node.
    Status refusal;
    /// Whether `verdicts` came from the plugin's rule, so that preemption runs it again.
    bool ranFilter = false;
    bool isExtender = false;

    /// A bit for each code that it has given some node.
    std::uint32_t codes = 0;

    static constexpr std::uint32_t bitOf(Code code) { return 1U << static_cast<unsigned>(code); }
    bool gives(Code code) const { return (codes & bitOf(code)) != 0; }
    bool refusesAny() const { return codes > bitOf(Code::Success); }
    Code worstCode() const { return static_cast<Code>(std::bit_width(codes | 1U) - 1); }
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

/// A verdict, and the position in `Decision::filters` of the plugin that gave it.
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

/// What any scheduler yields for one pod: verdicts, scores, a choice and victims. Diagnosis and views need no more.
/// It keeps its cluster and its plugins, so that sentences and numbers can be produced on demand.
class Decision {
public:
    Decision(ClusterPtr judged, const Pod& subject);
    Decision(const Decision&) = delete;
    Decision& operator=(const Decision&) = delete;
    virtual ~Decision();

    const ClusterPtr cluster;
    const Pod& pod;
    /// Of the scheduler or profile that decided, which may not be the one that the pod names.
    Symbol schedulerName;
    Attempt attempt;
    std::vector<std::unique_ptr<Plugin>> plugins;

    // The outcome.
    Outcome outcome = Outcome::Unschedulable;
    /// What the cycle itself gave. It differs from `outcome` for a pod that is gated or has no profile.
    Outcome cycleOutcome = Outcome::Unschedulable;
    /// The scheduler's own text for the outcome, and for the cycle's.
    std::string message;
    std::string cycleMessage;
    /// The pod as it is on its node, where `pod` is a copy that was taken off it to be judged.
    PodPtr boundPod;
    /// What a summary says first, where the cluster is not judged as it stands.
    Text preface;
    std::vector<Doubt> doubts;
    /// The refusal that keeps the pod out of the queue.
    PluginStatus gate;

    // The verdicts.
    /// The refusal that ends the cycle before any node is tried, and that is then the status of every node.
    PluginStatus preFilterFailure;
    /// Pods that hold room by nomination, and that this pod must leave it to.
    std::map<NodeIndex, std::vector<Resident>> nominees;
    std::vector<FilterRun> filters;
    /// Where the scheduler would stop on each node.
    PerNode<Failure> firstFailures;
    /// In the order of their names, as `bestNodes` is.
    std::vector<NodeIndex> feasible;
    NodeMask feasibleMask;

    // The scores and the choice.
    std::vector<ScoreRun> scores;
    Scores totals;
    std::vector<NodeIndex> bestNodes;
    /// The pod's nominated node passed, and so wins without scores.
    bool keepsNomination = false;
    /// Also true where scoring then ended in an error, which leaves `feasible` empty.
    bool someNodePassed = false;

    // The victims.
    std::optional<Preemption> preemption;
    /// How the search for victims ended, if there was one.
    std::optional<Status> preemptionStatus;

    const Symbol& nameOf(NodeIndex node) const { return cluster->nodes()[node].name; }
    bool isFeasible(NodeIndex node) const { return firstFailures[node].verdict.passed(); }
    /// The nodes whose first failure has this code.
    NodeMask nodesStoppedBy(Code code) const;
    /// The first of the best nodes, or the node that preemption chose.
    std::optional<NodeIndex> selectedNode() const;
    std::span<const Resident> nomineesOn(NodeIndex node) const;

    /// Upstream's strings.
    std::vector<std::string> reasons(Failure failure) const;
    Rejection rejection(NodeIndex node, std::size_t filter) const;
    std::vector<Rejection> rejections(NodeIndex node) const;

private:
    Finding finding(NodeIndex node, const FilterRun& run) const;
};

using DecisionPtr = std::shared_ptr<const Decision>;

} // namespace schedscope
