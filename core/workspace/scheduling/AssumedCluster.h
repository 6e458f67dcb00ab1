#pragma once

#include "kube/Watcher.h"
#include "model/ClusterBuilder.h"

namespace schedscope {

/// The cluster as the server last told it, but with the scheduler's own writes taken as made until the watches
/// show them. For one thread.
class AssumedCluster {
public:
    /// Called just before each change to the cluster.
    using Observer = std::function<void(Kind, const Object* before, const Object* after)>;

    AssumedCluster(const Cluster& listed, Observer observer) : builder_(listed), observer_(std::move(observer)) {}

    ClusterPtr now();
    void take(const Update& update);

    /// Puts `assumed` in the place of the server's object, until `settle` has been called as often.
    void assume(const ObjectPtr& assumed);
    /// The write has ended, and left the object at this resourceVersion; zero if it was not written.
    void settle(const Object& object, std::uint64_t writtenVersion);

private:
    using Key = std::pair<Kind, SymbolPair>;
    struct Assumption {
        /// What the server last told. Both this and its UID are empty until it has told of an object that is being
        /// created.
        ObjectPtr truth;
        std::string trueUid;
        /// The one that `settle` is called with.
        std::string uid;
        int writesUnderWay = 0;
        std::uint64_t awaitedVersion = 0;
    };

    void put(const Update& update);
    void dropIfShown(std::map<Key, Assumption>::iterator assumption);

    ClusterBuilder builder_;
    Observer observer_;
    std::map<Key, Assumption> assumptions_;
};

/// The cluster's present version of a pod. Null if it has gone, was created anew, or has a node.
const Pod* findIfWaiting(const Cluster& cluster, const Pod& pod);

} // namespace schedscope
