#pragma once

#include "model/Cluster.h"

namespace schedscope {

struct Dump;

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
    /// Until then a tainted node keeps it, and so it is still in the cluster.
    std::int64_t afterSeconds = 0;
    /// Its owner makes a new one, which waits in the queue under the same name.
    bool isReplaced = false;
};

/// A pod that stays as it is until somebody steps in.
struct HeldPod {
    SymbolPair pod;
    Text reason;
    Text remedy;
    /// The budgets that keep it from being evicted, as "namespace/name".
    std::vector<std::string> budgets = {};
};

/// What one edit did.
struct EditRecord {
    /// As it was given, to be played again. It may hold a secret, so it is never shown.
    std::string line;
    /// As it is shown. It and `changes` have only what scheduling reads.
    std::string edit;
    std::vector<Change> changes;
    std::vector<Text> consequences;
    std::vector<Eviction> evictions;
    /// The evicted pods that nothing makes again.
    std::vector<SymbolPair> lost;
    std::vector<HeldPod> needPerson;
    ClusterPtr after;
};

/// Plays a kubectl command, or `add-node`, on a copy of the cluster. Throws Error, which quotes the edit.
/// `pluginAnnotations` are the annotations that plugins read, whose values may be shown.
EditRecord applyEdit(const ClusterPtr& cluster, const std::string& line, const Symbol& defaultNamespace,
                     std::span<const std::string_view> pluginAnnotations = {});
/// Stands for an edit that `applyEdit` refused, and changes nothing.
EditRecord refusedEdit(const ClusterPtr& cluster, const std::string& line, const Error& refusal);
/// Plays `apply -f` for files that are read already. Throws Error.
EditRecord applyDump(const Cluster& cluster, Dump dump, const Symbol& defaultNamespace);

/// "taint", "set resources" and so on.
std::vector<std::string_view> editVerbs();
/// A short line of usage for each edit.
std::vector<std::string_view> editSynopses();
/// "node/a: spec.unschedulable: none -> true"
Text describe(const Change& change);

} // namespace schedscope
