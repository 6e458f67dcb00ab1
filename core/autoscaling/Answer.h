#pragma once

#include "model/Cluster.h"

/// What Karpenter and Cluster Autoscaler do about a pod that fits no node.
namespace schedscope::autoscaling {

enum class Autoscaler : std::uint8_t { Karpenter, ClusterAutoscaler };
/// The most hopeful first.
enum class Prospect : std::uint8_t { Coming, WouldAdd, Unknown, WouldNot, Ignored };

/// As JSON has them.
std::string_view nameOf(Autoscaler autoscaler);
std::string_view nameOf(Prospect prospect);
/// For people.
Text titleOf(Autoscaler autoscaler);

/// One thing that keeps a pool from adding a node for the pod.
struct Refusal {
    /// The nearest miss first.
    enum class Kind : std::uint8_t {
        Limit,
        Maximum,
        Backoff,
        NotReady,
        Taint,
        Topology,
        Volume,
        Size,
        Other,
        Devices,
        Labels
    };

    Kind kind = Kind::Other;
    /// The autoscaler's own texts. Empty where it has none, or has stopped at an earlier refusal.
    std::vector<std::string> reasons;
    /// Follows the pool's name: "is at its maximum of 39".
    Text detail;
    std::optional<Taint> taint = {};
    /// The labels that the pool would have to allow.
    std::vector<SymbolPair> wanted = {};
};

/// A word or two.
Text topicOf(Refusal::Kind kind);

/// A Karpenter pool, or a Cluster Autoscaler group.
struct PoolAnswer {
    Symbol name;
    /// What its nodes call it.
    Symbol title;
    std::vector<Refusal> refusals = {};
    /// Without a refusal: what is not known, in the form of a refusal's detail.
    Text doubt = {};

    bool accepts() const { return refusals.empty() && doubt.empty(); }
};

/// A node as it will be once it is ready.
struct Launch {
    enum class Source : std::uint8_t { Description, Member, RegisteredNode };

    Symbol pool;
    /// It has the name of the node whose drivers and DaemonSet pods it gets, if there is one.
    ObjectPtr node;
    Source source = Source::Description;
    /// Empty for a node that is yet to be named.
    Symbol name = {};
};

struct Answer {
    Autoscaler autoscaler = Autoscaler::Karpenter;
    Prospect prospect = Prospect::WouldNot;
    /// The chosen or awaited one.
    Symbol pool = {};
    /// In the order of trial.
    std::vector<PoolAnswer> pools = {};
    std::vector<Symbol> instanceTypes = {};
    /// A sentence: which node is coming, why the pod is ignored, or what is not known.
    Text detail = {};
    /// A sentence: why the node that is coming, or would be added, does not arrive.
    Text trouble = {};
    /// What settles an Unknown, or shows more of the trouble.
    std::string command = {};
    /// The autoscaler's own last word on the pod.
    std::string message = {};
    /// Nothing where only an event tells of the node.
    std::optional<Launch> launch = {};

    bool bringsNode() const { return prospect <= Prospect::WouldAdd && trouble.empty(); }
    /// The chosen pool's.
    Symbol poolTitle() const;
    /// Those that refuse, the nearest miss first.
    std::vector<const PoolAnswer*> nearestPools() const;
};

using AnswerPtr = std::shared_ptr<const Answer>;

/// A pool's size and bounds.
struct PoolState {
    Symbol title;
    /// One of its nodes. Empty if it has none.
    Symbol member;
    /// "2 to 39 nodes", "12 of 100 cpu"
    Text bounds;
    std::int64_t coming = 0;
};

/// What keeps a node from being removed.
struct Blocker {
    const Object* object = nullptr;
    Text fact;
};

} // namespace schedscope::autoscaling
