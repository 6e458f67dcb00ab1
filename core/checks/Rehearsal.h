#pragma once

#include "checks/Impact.h"
#include "whatif/Editor.h"

namespace schedscope {

/// Whether one event is safe.
struct Check {
    /// A node's name, LABEL=VALUE, or a workload.
    std::string subject;
    bool passes = true;
    Impact impact;
};

/// A cluster whose queue has been played to its end, on which events are then tried one at a time. Any thread may use
/// it.
class Rehearsal {
public:
    Rehearsal(const Scheduler& judge, const ClusterPtr& start);

    struct Result {
        Impact impact;
        ClusterPtr cluster;
    };

    const Scheduler& scheduler;
    const ClusterPtr& cluster() const { return baseline_.cluster; }

    /// The stranded workloads have no cause yet.
    Result afterDrain(const Symbol& node) const;
    /// Every pod is replaced, also those that need a person for it.
    Result afterOutage(std::span<const Symbol> nodes) const;
    Result after(const EditRecord& event) const;

private:
    /// For an event that only takes nodes away.
    Result afterLoss(Editor& editor) const;

    Baseline baseline_;
    /// The pods that every node refuses for its own taints, labels or room, which no other node's loss can change.
    absl::flat_hash_set<const Pod*> hopeless_;
};

} // namespace schedscope
