#pragma once

#include "model/Cluster.h"

namespace schedscope {

/// Applies a batch of changes, and keeps every index in step.
class ClusterBuilder {
public:
    explicit ClusterBuilder(const Release& release);
    explicit ClusterBuilder(Cluster base) : cluster_(std::move(base)) {}

    /// The state so far. The next change invalidates what was read from it.
    const Cluster& current() const { return cluster_; }

    /// Adds the object, or replaces the one of that name.
    void put(const ObjectPtr& object);
    /// Puts many objects into a cluster that has no nodes yet. Of two with one name, `replaces` says which stays.
    void load(std::span<const ObjectPtr> objects, bool (*replaces)(const Object& later, const Object& earlier));
    void remove(Kind kind, const Symbol& ns, const Symbol& name);
    void remove(const Object& object) { remove(object.kind, object.ns, object.name); }

    void setNow(Time now) { cluster_.now_ = now; }
    /// The first call makes this a what-if, which began with the state so far.
    Hypothesis& hypothesize();
    void setCoverage(Coverage coverage) { cluster_.coverage_.edit() = std::move(coverage); }

    void setCloud(Cloud cloud) { cluster_.cloud_ = std::move(cloud); }

    ClusterPtr build() const;

private:
    void addToIndexes(const Object& object);
    void removeFromIndexes(const Object& object);
    /// Null stands for no object.
    void indexController(const Object* old, const Object* object);
    void addPod(const PodPtr& pod);
    void removePod(const Pod& pod);
    void addNode(const Node& node);
    void removeNode(NodeIndex node);
    void place(const PodPtr& pod, NodeIndex node);
    void unplace(const Pod& pod, NodeIndex node);
    void placePodsOf(NodeIndex node);
    void unplacePodsOf(NodeIndex node);

    Cluster cluster_;
};

} // namespace schedscope
