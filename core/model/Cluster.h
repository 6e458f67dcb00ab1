#pragma once

#include "model/Coverage.h"
#include "model/NodeTable.h"
#include "model/Occupancy.h"
#include "model/PodIndex.h"

namespace schedscope {

/// The objects of a cluster at one moment, with their indexes. It never changes, so any thread may read
/// it; a ClusterBuilder derives another that shares nearly all of it. Pointers into it live as long as it.
class Cluster {
public:
    const Release& release() const { return release_; }
    Time now() const { return now_; }
    const Coverage& coverage() const { return *coverage_; }

    const NodeTable& nodes() const { return nodes_; }
    /// These two know the pods that count on a node: bound to one that exists, and not finished.
    const Occupancy& occupancy() const { return occupancy_; }
    const PodIndex& placedPods() const { return placedPods_; }
    /// Waiting pods that name a nominated node, in no particular order.
    std::span<const Pod* const> nominatedPods() const { return *nominated_; }
    /// By namespace and name.
    std::vector<const Pod*> waitingPods() const;
    /// Those that bypassed the scheduler, by namespace and name.
    std::vector<const Pod*> bypassers() const;

    std::size_t count(Kind kind) const { return tableOf(kind).byName.size(); }
    const Object* find(Kind kind, const Symbol& ns, const Symbol& name) const;
    /// By namespace and name.
    std::vector<const Object*> all(Kind kind) const;
    /// In no particular order.
    void forEach(Kind kind, const std::function<void(const ObjectPtr&)>& visit) const;
    /// In no particular order; see Object::shelf.
    std::span<const Object* const> filedUnder(Kind kind, const Symbol& shelf) const {
        return tableOf(kind).byShelf[shelf];
    }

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
        return narrowed<T>(all(T::ownKind));
    }
    /// By namespace and name.
    template <class T>
    std::vector<const T*> filedUnder(const Symbol& shelf) const {
        auto objects = narrowed<T>(filedUnder(T::ownKind, shelf));
        std::ranges::sort(objects, precedes);
        return objects;
    }

    /// Empty for a namespace that is not there.
    const Labels& namespaceLabels(const Symbol& ns) const;

private:
    friend class ClusterBuilder;

    struct Table {
        SharedMap<SymbolPair, ObjectPtr> byName;
        SharedMultiMap<Symbol, const Object*> byShelf;
    };

    const Table& tableOf(Kind kind) const { return tables_[static_cast<std::size_t>(kind)]; }
    Table& tableOf(Kind kind) { return tables_[static_cast<std::size_t>(kind)]; }

    template <class T>
    static std::vector<const T*> narrowed(std::span<const Object* const> objects) {
        std::vector<const T*> result(objects.size());
        std::ranges::transform(objects, result.begin(), [](const Object* each) { return static_cast<const T*>(each); });
        return result;
    }

    Release release_;
    Time now_;
    Cow<Coverage> coverage_;
    std::array<Table, kindCount> tables_;
    NodeTable nodes_;
    Occupancy occupancy_;
    PodIndex placedPods_;
    Cow<std::vector<const Pod*>> nominated_;
    SharedMultiMap<Symbol, const Pod*> bypassersByNode_;
};

using ClusterPtr = std::shared_ptr<const Cluster>;

} // namespace schedscope
