#pragma once

#include "framework/Configuration.h"
#include "framework/Decision.h"
#include "framework/Extender.h"

#include <absl/container/flat_hash_map.h>
#include <map>

namespace schedscope {

/// What one plugin said at one extension point.
struct Step {
    Point point;
    std::string plugin;
    Status status;
    /// False where upstream would have stopped before this plugin.
    bool reached = true;
};

/// kube-scheduler's decision, with the profile that made it and each step of its cycle.
class Trace : public Decision {
public:
    Trace(ClusterPtr judged, const Pod& subject, std::shared_ptr<const Configuration> settings, const Profile& chosen);

    const std::shared_ptr<const Configuration> configuration;
    /// `plugins` has one for each of its members.
    const Profile& profile;
    /// The extenders that are interested in the pod and may be called.
    std::vector<std::unique_ptr<Extender>> extenders;

    std::vector<Step> steps;
    /// The plugins that narrowed the nodes, as upstream prints them: "[A B]".
    std::string narrowedBy;
    /// How many feasible nodes the real scheduler would stop at.
    std::size_t nodesWanted = 0;
    /// What PostFilter writes beside preempting, such as a claim without its allocation.
    std::vector<ObjectChange> postFilterChanges;

    const Step* findStep(Point point, std::string_view plugin) const;

    /// Records a failed call as a step, and as a doubt, since the real scheduler's call may succeed.
    void noteFailure(const Extender& extender, Point point, const Error& error);
};

/// Finding no candidate clears a nomination; not being eligible to preempt keeps it.
bool losesNomination(const Trace& trace);

/// Lets the PostFilter plugins reject pods that wait at Permit, for a pod that was tried and found no node.
void afterRefusal(const Trace& trace, WaitingPods& waitingPods);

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

} // namespace schedscope
