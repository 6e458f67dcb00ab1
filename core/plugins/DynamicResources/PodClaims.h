#pragma once

#include "framework/Plugin.h"
#include "plugins/DynamicResources/ExtendedResources.h"

#include <map>

namespace schedscope::plugins {

/// The claims that a pod names, and those that stand for its extended resources.
class PodClaims {
public:
    explicit PodClaims(const Attempt& attempt) : cluster_(attempt.cluster), pod_(attempt.pod) {}

    /// Looks up the claims that it names.
    Status find();
    /// After `find`: checks the requests of those that are not allocated, and finds the extended resources.
    Status prepare();

    bool empty() const { return named_.empty() && backed_.empty(); }
    std::span<const ResourceClaim* const> named() const { return named_; }
    bool needAllocation() const { return !unallocated_.empty() || !backed_.empty(); }
    /// The extended resources' claim from an attempt that failed, which keeps the pod off every node.
    const ResourceClaim* leftover() const { return leftover_; }
    /// An extended resource that the node does not know, and that no devices stand for. Empty if there is none.
    Symbol unknownResourceOn(NodeIndex node) const;
    /// Null where the node offers all the extended resources itself.
    const ExtendedClaim* extendedOn(NodeIndex node) const;
    std::vector<const ResourceClaim*> toAllocateOn(NodeIndex node) const;

private:
    Status checkRequests(const ResourceClaim& claim) const;

    const Cluster& cluster_;
    const Pod& pod_;
    std::vector<const ResourceClaim*> named_;
    std::vector<const ResourceClaim*> unallocated_;
    const ResourceClaim* leftover_ = nullptr;
    /// Its extended resources that a class stands for, by name, and the others.
    std::vector<Symbol> backed_;
    std::vector<Symbol> unbacked_;
    /// Made when a node first needs one.
    mutable std::map<std::vector<Symbol>, ExtendedClaim> extended_;
};

} // namespace schedscope::plugins
