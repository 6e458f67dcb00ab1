#pragma once

#include "autoscaling/karpenter/Requirements.h"
#include "model/Cluster.h"

#include <deque>

namespace schedscope::autoscaling {

/// What a pod asks of a node, as Karpenter reads it: preferences are rules, until `relax` gives them up.
class Wishes {
public:
    Wishes(const Pod& subject, const Cluster& cluster);

    /// Why Karpenter does not consider the pod, as a sentence. Empty if it does.
    static Text whyIgnored(const Pod& pod, const Cluster& cluster);

    /// Gives up one thing, in Karpenter's order. False if nothing is left.
    bool relax(bool mayIgnoreSoftTaints);

    /// Its nodeSelector and its first required term.
    Requirements required() const;
    /// The same with its heaviest preferred term.
    Requirements preferred() const;
    /// Its nodeSelector with each required term that is left.
    std::vector<Requirements> alternatives() const;

    const Pod& pod;
    /// With a slot among the node's pods.
    ResourceList requests;
    std::vector<Toleration> tolerations;
    /// One of these must hold. Without volumes there is one that is empty.
    std::vector<Requirements> volumePlaces = {{}};
    /// Required ones first, and then by weight.
    std::vector<const AffinityTerm*> podTerms;
    std::vector<const SpreadConstraint*> spreads;

private:
    std::span<const NodeSelectorTerm> terms_;
    std::deque<const NodeSelectorTerm*> preferences_;
    bool ignoresSoftTaints_ = false;
};

} // namespace schedscope::autoscaling
