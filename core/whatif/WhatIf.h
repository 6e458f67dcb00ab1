#pragma once

#include "model/Cluster.h"

namespace schedscope {

/// One value before and after, as text. It is empty where there was or is none.
struct Change {
    /// "node/worker-1" or "deployment/shop/web".
    std::string object;
    /// Empty where the whole object came or went.
    std::string field;
    std::string before;
    std::string after;
};

/// A pod that must leave its node.
struct Eviction {
    SymbolPair pod;
    Symbol node;
    /// Until then it stays, and so it is still in the cluster.
    std::int64_t afterSeconds = 0;
    /// Its owner makes a new one, which waits in the queue under the same name.
    bool isReplaced = false;
};

/// What one edit did.
struct EditRecord {
    std::string edit;
    std::vector<Change> changes;
    std::vector<Text> consequences;
    std::vector<Eviction> evictions;
    ClusterPtr after;
};

/// Plays a kubectl command, or `add-node`, on a copy of the cluster. Throws Error, which quotes the edit.
EditRecord applyEdit(const ClusterPtr& cluster, const std::string& edit, const Symbol& defaultNamespace);

/// "taint", "set resources" and so on.
std::vector<std::string_view> editVerbs();
/// A short line of usage for each edit.
std::vector<std::string_view> editSynopses();
/// "node/a: spec.unschedulable: none -> true"
Text describe(const Change& change);

} // namespace schedscope
