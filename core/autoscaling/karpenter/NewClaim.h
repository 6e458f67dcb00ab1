#pragma once

#include "autoscaling/karpenter/Topology.h"
#include "autoscaling/karpenter/TypeChoice.h"

namespace schedscope::autoscaling {

/// One pool's try at a new node for a pod. Karpenter stops at the first refusal, and this goes on to find all.
class NewClaim {
public:
    NewClaim(const Fleet& fleet, const Fleet::Pool& pool, const Wishes& wishes, const Topology& topology);

    const PoolAnswer& answer() const { return answer_; }

    // These two are for a pool that accepts.
    /// The cheapest first.
    std::vector<Symbol> instanceTypes() const;
    /// The cheapest node that holds as many of so many such pods as any does.
    Launch launch(std::int64_t copies) const;

private:
    void checkLimits();
    void checkTaintsAndPorts();
    /// Narrows `node` by what does not conflict, and refuses the rest.
    void require(Requirements& node, const Requirements& wanted, Refusal::Kind kind, std::string_view prefix);
    void checkPlace(Requirements node, const Requirements& volumePlace);
    void checkTypes(const Requirements& node);
    Refusal refusalAtLimit(const Symbol& resource, std::string reason) const;
    /// The labels of the cheapest type outside the pool that would do.
    std::vector<SymbolPair> labelsOfBetterType(const Requirements& node) const;
    /// Adds the refusals of one of Karpenter's checks.
    void refuse(std::vector<Refusal> refusals);

    const Fleet& fleet_;
    const Fleet::Pool& pool_;
    const Wishes& wishes_;
    const Topology& topology_;
    ResourceList requests_;
    PoolAnswer answer_;
    TypeMask ofPool_;
    TypeMask withinLimits_;
    /// What a limit that has cost some type is about.
    Symbol tightest_;
    TypeMask chosen_;
    Requirements node_;
};

} // namespace schedscope::autoscaling
