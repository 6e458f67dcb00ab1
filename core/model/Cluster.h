#pragma once

#include "model/Coverage.h"
#include "model/Hypothesis.h"
#include "model/Memo.h"
#include "model/NodeTable.h"
#include "model/Occupancy.h"
#include "model/PodIndex.h"

namespace schedscope {

namespace autoscaling {
class Catalogue;
} // namespace autoscaling

/// What the user says of the cloud, which no object shows.
struct Cloud {
    /// Null if no instance types were given.
    std::shared_ptr<const autoscaling::Catalogue> catalogue;
    /// Simulations let the autoscalers add nodes.
    bool addsNodes = false;
};

/// The objects of a cluster at one moment, with their indexes. It never changes, so any thread may read
/// it; a ClusterBuilder derives another that shares nearly all of it. Pointers into it live as long as it.
class Cluster {
public:
    const Release& release() const { return release_; }
    Time now() const { return now_; }
    const Coverage& coverage() const { return *coverage_; }
    const Cloud& cloud() const { return cloud_; }

    /// It was edited, or had manifests added, so what the real cluster recorded may not hold for it.
    bool isWhatIf() const { return hypothesis_->origin != nullptr; }
    const Hypothesis& hypothesis() const { return *hypothesis_; }

    const NodeTable& nodes() const { return nodes_; }
    /// `occupancy` and `placedPods` hold the pods that count on a node: bound to one that exists, and not finished.
    const Occupancy& occupancy() const { return occupancy_; }
    const PodIndex& placedPods() const { return placedPods_; }
    /// Waiting pods that name a nominated node, in no particular order.
    std::span<const Pod* const> nominatedPods() const { return *nominated_; }
    /// Unfinished pods without a node, sorted by namespace and name.
    std::vector<const Pod*> waitingPods() const;
    /// Static pods and typed pods that set `nodeName`, sorted by namespace and name.
    std::vector<const Pod*> podsBypassingScheduler() const;
    /// In no particular order.
    std::span<const Pod* const> podsNamingGang(const Symbol& ns, const Symbol& gang) const {
        return podsByGang_[{ns, gang}];
    }

    std::size_t count(Kind kind) const { return tableOf(kind).byName.size(); }
    /// The kinds for an inventory: every kind but the optional ones of which there is no object.
    std::vector<KindInfo> kindsToReport() const;
    const Object* find(Kind kind, const Symbol& ns, const Symbol& name) const;
    /// The same, for an owner that may outlive the cluster.
    ObjectPtr share(Kind kind, const SymbolPair& id) const;
    /// The objects of a kind, sorted by namespace and name.
    std::vector<const Object*> all(Kind kind) const;
    /// Visits the objects of a kind in no particular order.
    void forEach(Kind kind, const std::function<void(const ObjectPtr&)>& visit) const;
    /// The objects with this `Object::indexKey`, such as the pods of a node, in no particular order.
    std::span<const Object* const> byIndex(Kind kind, const Symbol& indexKey) const {
        return tableOf(kind).byIndexKey[indexKey];
    }
    /// The objects whose controller, of whatever kind, has this name, in no particular order. A Deployment's name also
    /// finds the pods of its ReplicaSets `NAME-HASH`, which a dump may lack.
    std::vector<const Object*> controlledBy(Kind kind, const Symbol& ns, const Symbol& controller) const;

    template <class T>
    const T* find(const Symbol& ns, const Symbol& name) const {
        return static_cast<const T*>(find(T::ownKind, ns, name));
    }
    template <class T>
    const T* find(const Symbol& name) const {
        return find<T>({}, name);
    }
    template <class T>
    std::vector<const T*> all() const {
        return downcast<T>(all(T::ownKind));
    }
    /// The objects with this `Object::indexKey`, sorted by namespace and name.
    template <class T>
    std::vector<const T*> byIndex(const Symbol& indexKey) const {
        auto objects = downcast<T>(byIndex(T::ownKind, indexKey));
        std::ranges::sort(objects, precedes);
        return objects;
    }

    /// A namespace that is not in the cluster has no labels.
    const Labels& namespaceLabels(const Symbol& ns) const;

    /// What `workOut` gives, which may depend only on this cluster and the key. It must not own the cluster.
    template <class WorkOut>
    auto remembered(const Document& key, const WorkOut& workOut) const {
        return memo_.of(key, workOut);
    }

private:
    friend class ClusterBuilder;

    struct Table {
        SharedMap<SymbolPair, ObjectPtr> byName;
        SharedMultiMap<Symbol, const Object*> byIndexKey;
        /// By the controller's name without its revision. It holds names, so that binding a pod changes nothing here.
        SharedMultiMap<SymbolPair, Symbol> byController;
    };

    const Table& tableOf(Kind kind) const { return tables_[static_cast<std::size_t>(kind)]; }
    Table& tableOf(Kind kind) { return tables_[static_cast<std::size_t>(kind)]; }

    template <class T>
    static std::vector<const T*> downcast(std::span<const Object* const> objects) {
        std::vector<const T*> result(objects.size());
        std::ranges::transform(objects, result.begin(), [](const Object* each) { return static_cast<const T*>(each); });
        return result;
    }

    Release release_;
    Time now_;
    Cow<Hypothesis> hypothesis_;
    Cow<Coverage> coverage_;
    Cloud cloud_;
    std::array<Table, kindCount> tables_;
    NodeTable nodes_;
    Occupancy occupancy_;
    PodIndex placedPods_;
    Cow<std::vector<const Pod*>> nominated_;
    SharedMultiMap<Symbol, const Pod*> bypassingPodsByNode_;
    SharedMultiMap<SymbolPair, const Pod*> podsByGang_;
    mutable Memo memo_;
};

using ClusterPtr = std::shared_ptr<const Cluster>;

} // namespace schedscope
