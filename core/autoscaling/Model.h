#pragma once

#include "autoscaling/Answer.h"
#include "framework/Configuration.h"

namespace schedscope::autoscaling {

struct Question {
    /// A waiting pod of the model's cluster.
    const Pod& pod;
    const Configuration& configuration;
    /// How many such pods wait, which may make the node larger.
    std::int64_t copies = 1;
    /// Without it, the pools after the first that accepts are left out.
    bool asksEveryPool = true;
};

/// One autoscaler's view of one cluster, which must outlive it. Any thread may use it.
class Model {
public:
    virtual ~Model() = default;

    virtual Autoscaler autoscaler() const = 0;
    virtual Answer ask(const Question& question) const = 0;
    virtual std::vector<PoolState> pools() const = 0;
    /// Nothing if the node is not its own. Whether its pods fit elsewhere is left to the caller.
    virtual std::optional<std::vector<Blocker>> blockersOf(const Node& node) const = 0;
};

/// A node that has not come in this time is given up by both autoscalers.
inline constexpr std::chrono::minutes longestProvisioning{15};

/// The zones all of whose nodes have failed in a what-if. No node can be added there.
std::vector<Symbol> lostZonesOf(const Cluster& cluster);

/// The budget that lets this pod not be evicted now. Null if there is none.
const Object* budgetHolding(const Pod& pod, const Cluster& cluster);

} // namespace schedscope::autoscaling
