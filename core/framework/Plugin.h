#pragma once

#include "framework/ClusterWriter.h"
#include "framework/Scores.h"
#include "framework/Status.h"
#include "model/Cluster.h"

#include <chrono>
#include <set>

namespace schedscope {

class Trace;
class WaitingPods;

/// What one cycle is about. It outlives the cycle's plugins.
struct Attempt {
    const Cluster& cluster;
    const Pod& pod;
    /// An extender returned whole nodes, which upstream then scores as if they had no pods or images.
    bool scoresEmptyNodes = false;
};

/// One plugin's rule on one node, while pods are taken off it or put on it. The cluster stays as it is.
class Trial {
public:
    virtual ~Trial() = default;

    /// Starts afresh on a node.
    virtual void moveTo(NodeIndex node) = 0;
    /// False if no pod that runs on the node can change the verdict.
    virtual bool dependsOnPodsOf(NodeIndex node) const = 0;
    virtual void addPods(std::span<const Resident> pods) = 0;
    virtual void removePods(std::span<const Resident> pods) = 0;
    /// Adds each pod in turn if the rule then still passes. Writes the others to `left`, and gives its end.
    virtual const Resident** addFitting(std::span<const Resident> pods, const Resident** left) = 0;
    virtual Verdict verdict() const = 0;
    virtual Finding finding() const = 0;
    /// The same, but it may leave out the words, which cost the most.
    virtual Finding measure() const = 0;
};

/// One node's score among those of all feasible nodes.
struct ScoreCase {
    const NodeMask& feasible;
    const Scores& raw;
    NodeIndex node;

    std::int64_t value() const { return raw[node]; }
    Scores::Range range() const { return raw.rangeAmong(feasible); }
};

/// How a score comes about, in the actual numbers. `normalized` is empty where it equals the raw score.
struct Formula {
    Text raw;
    Text normalized = {};
};

/// A plugin's answer at Permit. With Wait, the pod is held until the plugin allows it, for at most `timeout`.
struct PermitResult {
    Status status;
    std::chrono::milliseconds timeout = {};
};

/// What controllers must do after a plugin's PreBind, before the cycle goes on.
struct PreBindWait {
    /// Asked of the cluster as it changes. Throws Error if the wait is in vain.
    std::function<bool(const Cluster&)> isDone;
    std::chrono::seconds timeout = {};
};

/// Upstream's extension points. A plugin is made anew for each cycle, so its members are its typed state.
/// It overrides the points that its PluginInfo lists; filters derive from a template in FilterPlugin.h.
class Plugin {
public:
    explicit Plugin(const Attempt& attempt) : attempt_(attempt) {}
    Plugin(const Plugin&) = delete;
    Plugin& operator=(const Plugin&) = delete;
    virtual ~Plugin() = default;

    virtual Status preEnqueue() { return {}; }

    virtual Status preFilter() { return {}; }
    /// The names of the only nodes worth filtering, after a successful PreFilter.
    virtual std::optional<std::set<Symbol>> narrowing() const { return std::nullopt; }

    virtual void filter(PerNode<Verdict>& /*verdicts*/) const {}
    /// Null for a rule that no pod on the node can change.
    virtual std::unique_ptr<Trial> trial() const { return nullptr; }
    /// Upstream's strings for a verdict that `filter` or a trial gave.
    virtual std::vector<std::string> reasons(Verdict /*verdict*/) const { return {}; }
    /// Why the node failed. A plugin with a trial is asked through that.
    virtual Finding finding(NodeIndex /*node*/) const { return {}; }

    virtual Status postFilter(Trace& /*trace*/) { return Status::unschedulable({}); }

    /// After a cycle that found no node, the plugin may reject pods that wait at Permit.
    virtual void afterRefusal(WaitingPods& /*others*/) {}

    virtual Status preScore(const NodeMask& /*feasible*/) { return {}; }
    virtual Scores score(const NodeMask& /*feasible*/) const { return {}; }
    /// One node's raw score, from a plugin whose reach is `ItsNode`.
    virtual std::int64_t scoreOn(NodeIndex /*node*/) const { return 0; }
    /// In this cycle its scores reach further than it declares.
    virtual bool scoresAnew() const { return false; }
    virtual Scores normalizeScore(const NodeMask& /*feasible*/, const Scores& raw) const { return raw; }
    virtual Formula formula(const ScoreCase& /*score*/) const { return {}; }

    virtual Status reserve(NodeIndex /*node*/) { return {}; }
    /// What PreBind will write, which later cycles must take as written already.
    virtual std::span<const ObjectChange> reservations() const { return {}; }
    virtual void unreserve(NodeIndex /*node*/) {}
    /// Through `others`, the plugin allows or rejects pods that wait already. It may keep `others` for Unreserve.
    virtual PermitResult permit(NodeIndex /*node*/, WaitingPods& /*others*/) { return {}; }
    virtual Status preBind(NodeIndex /*node*/, ClusterWriter& /*writer*/) { return {}; }
    /// A simulation has no controllers, and does not ask.
    virtual std::optional<PreBindWait> preBindWait(NodeIndex /*node*/) const { return std::nullopt; }
    virtual Status bind(NodeIndex /*node*/, ClusterWriter& /*writer*/) { return Status::skip(); }
    virtual void postBind(NodeIndex /*node*/) {}

    /// What this plugin could not know in this cycle.
    virtual std::vector<Text> doubts() const { return {}; }
    /// The steps that it spent on backtracking in this cycle. Whoever runs many cycles holds them against a budget.
    virtual std::size_t backtrackingSteps() const { return 0; }

protected:
    const Attempt& attempt() const { return attempt_; }
    const Cluster& cluster() const { return attempt_.cluster; }
    const NodeTable& nodes() const { return attempt_.cluster.nodes(); }
    const Release& release() const { return attempt_.cluster.release(); }
    const Pod& pod() const { return attempt_.pod; }

private:
    const Attempt& attempt_;
};

/// Scales the scores so that the highest is 100, or with `reversed` 0.
Scores scaledToHighest(const NodeMask& feasible, const Scores& raw, bool reversed = false);
Text describeScaling(const ScoreCase& score, bool reversed = false);

} // namespace schedscope
