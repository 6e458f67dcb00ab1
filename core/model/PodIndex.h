#pragma once

#include "model/NodeIndex.h"
#include "model/Pod.h"
#include "model/SharedMap.h"

namespace schedscope {

struct Placement {
    const Pod* pod = nullptr;
    NodeIndex node{};
    bool terminating = false;

    bool operator==(const Placement&) const = default;
};

/// Placed pods with one namespace, labels and affinity: replicas, mostly. A selector or a term is held
/// against the exemplar once, however many members there are.
struct Cohort {
    const Pod& exemplar;
    std::span<const Placement> members;
};

/// Finds placed pods by what selects them, by what they select, and by what they hold.
class PodIndex {
public:
    std::vector<Cohort> selectedBy(const LabelSelector& selector, const Symbol& ns) const;
    /// Every cohort with an affinity term that selects this pod, and perhaps some more.
    std::vector<Cohort> withTermsAbout(const Pod& pod) const;
    /// The exemplar of the cohort that this pod would join, or null.
    const Pod* exemplarFor(const Pod& pod) const;
    /// The namespaces that have a placed pod.
    std::vector<Symbol> namespaces() const;

    std::span<const Placement> holdersOf(const HostPort& port) const { return ports_[port.id]; }
    std::span<const Placement> usersOf(const Disk& disk) const { return disks_[disk.id]; }
    std::span<const Placement> usersOfClaim(const Symbol& ns, const Symbol& claim) const {
        return claims_[{ns, claim}];
    }

private:
    friend class ClusterBuilder;

    /// Equal for the pods of one cohort.
    struct CohortKey {
        const Pod* pod;
        std::size_t cachedHash;

        static CohortKey of(const Pod& pod);
        std::size_t hash() const { return cachedHash; }
        bool operator==(const CohortKey& other) const;
    };
    struct Group {
        /// Kept alive after it leaves, since the keys and lists point to it.
        PodPtr exemplar;
        Cow<std::vector<Placement>> members;
    };
    /// An empty namespace stands for any. A key of only a namespace lists what has no label to be found by.
    struct LabelKey {
        Symbol ns;
        SymbolPair label;

        std::size_t hash() const { return Symbol::mix(ns.hash() + label.hash()); }
        bool operator==(const LabelKey&) const = default;
    };

    void add(const PodPtr& pod, NodeIndex node);
    void remove(const Pod& pod, NodeIndex node);

    template <class Change>
    void indexCohort(const CohortKey& cohortKey, const Change& change);
    template <class Change>
    void indexPortsAndVolumes(const Placement& placement, const Change& change);
    std::vector<Cohort> cohortsOf(std::vector<CohortKey> found) const;

    SharedMap<CohortKey, Group> groups_;
    SharedMultiMap<Symbol, CohortKey> byNamespace_;
    SharedMultiMap<LabelKey, CohortKey> byLabel_;
    SharedMultiMap<LabelKey, CohortKey> bySelection_;
    SharedMultiMap<Symbol, Placement> ports_;
    SharedMultiMap<Symbol, Placement> disks_;
    SharedMultiMap<SymbolPair, Placement> claims_;
};

} // namespace schedscope
