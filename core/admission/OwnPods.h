#pragma once

#include "model/Cluster.h"

#include <absl/container/flat_hash_map.h>

namespace schedscope {

/// The pods that name the workload, or one of its ReplicaSets or Jobs, as their controller. It goes by name, since
/// typed pods can only guess a UID. They are sorted, and include the finished ones.
std::vector<const Pod*> podsOf(const Object& workload, const Cluster& cluster);
/// Those that are neither finished nor terminating.
std::vector<const Pod*> livePodsOf(const Object& workload, const Cluster& cluster);

/// Whether the pod has the requests and the placement rules of the template. It may have more.
bool followsTemplate(const Pod& pod, const Document& podTemplate);

Document controllerReferenceTo(const Document& owner);

/// Finds the pods that belong to a workload although no chain of references leads to it: orphans that its selector
/// matches, and those whose ReplicaSet or Job was left out. The cluster is read once, at the first question.
class UnclaimedPods {
public:
    /// Tells of a pod that has joined the cluster.
    void add(const Pod& pod);
    /// The live ones, sorted by name.
    std::vector<const Pod*> of(const Object& workload, const Cluster& cluster);

private:
    using NamesByKey = absl::flat_hash_map<SymbolPair, std::vector<Symbol>, MemberHash>;

    bool isIndexed_ = false;
    /// By namespace and label. The empty label lists all of a namespace.
    absl::flat_hash_map<Symbol, NamesByKey, MemberHash> orphans_;
    /// By namespace, and the name of their ReplicaSet or Job without its last part.
    NamesByKey byStem_;
};

/// An unclaimed pod, with what `podsOf` needs to find it.
Document asAdoptedBy(const Pod& pod, const Object& workload);

} // namespace schedscope
