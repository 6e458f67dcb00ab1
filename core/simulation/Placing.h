#pragma once

#include "framework/Scheduler.h"
#include "model/ClusterBuilder.h"

namespace schedscope {

/// What came of placing a set of pods on a copy of the cluster. Pods are named as "namespace/name".
struct PlacingResult {
    /// What one cycle did to one pod.
    struct Step {
        std::string pod;
        Outcome outcome = Outcome::Unschedulable;
        /// Where the pod was bound, or nominated.
        Symbol node;
        std::vector<std::string> victims;
        /// The volumes and claims that binding changed, as "Kind namespace/name".
        std::vector<std::string> changed;
        std::string message;
        Text headline;
        std::vector<Doubt> doubts;
    };

    /// A pod that preempts has two steps. A pod that is tried again has another only if its outcome changes.
    std::vector<Step> steps;
    /// With the placed pods bound and the victims gone.
    ClusterPtr cluster;
    /// How many of the pods found a node together. Below the minimum, none of them is placed.
    std::size_t fitCount = 0;

    /// The step of each pod that ends on a node, in the order of binding.
    std::vector<const Step*> placements() const;
    std::vector<std::string> victims() const;
    /// The last step of each pod that found no node, by name.
    std::vector<const Step*> refusals() const;
    std::size_t countOf(Outcome outcome) const;
};

struct PlacingOptions {
    /// If fewer pods fit, the cluster stays as it was, nothing is evicted, and the steps are only the refusals.
    std::size_t minimum = 0;
    /// Without it, a pod that would preempt is Unschedulable.
    bool mayPreempt = true;
    /// No pod is tried again because others have landed.
    bool triesOnce = false;
    /// Called as each cycle ends, which for a pod that waits at Permit is when the wait ends. It may throw.
    std::function<void(const std::shared_ptr<Trace>&, const PlacingResult::Step&)> afterCycle = {};
};

/// Places pods of `cluster` in order, so that each placement affects the next. Victims leave at once and are not
/// replaced. A pod that does not fit is tried again while others land, and one that is being deleted is left out.
/// A pod that waits at Permit holds its room until no other pod can move, and has then timed out for good.
/// Since 1.36 the members of a PodGroup have their turn together, and wait for nobody.
PlacingResult placeTogether(const Scheduler& scheduler, const ClusterPtr& cluster, std::span<const Pod* const> pods,
                            const PlacingOptions& options = {});

/// The same for a set of open size, which ends with the first pod that does not fit. `createPod` puts the next pod
/// into `builder` and gives its name, or gives nothing to end the set. `builder` is used up.
PlacingResult placeTogether(const Scheduler& scheduler, ClusterBuilder& builder,
                            const std::function<std::optional<SymbolPair>()>& createPod,
                            const PlacingOptions& options = {});

} // namespace schedscope
