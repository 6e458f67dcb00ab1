#pragma once

#include "admission/Admission.h"
#include "whatif/WhatIf.h"

namespace schedscope {

/// Makes one edit's changes to a copy of the cluster, records them, and lets their consequences follow.
/// Changing an object ends the life of what `cluster()` gave for it.
class Editor {
public:
    Editor(const Cluster& base, Symbol ns);

    const Cluster& cluster() const { return builder_.current(); }
    const Symbol& ns() const { return ns_; }

    /// `update`, `create` and `remove` do what the user asked for. They throw Error for what the API server would
    /// refuse.
    void update(const ObjectPtr& old, const Document& document);
    void create(const Manifest& manifest);
    /// For any object but a pod, which is evicted.
    void remove(const ObjectPtr& object);
    void recordRemoval(const Object& object);

    /// From `put` to `evictLater`: what controllers do in answer to the user's change.
    void put(Kind kind, const Document& document) { builder_.put(decodeObject(kind, document)); }
    void make(const Creation& creation);
    void reconcile(const Object& workload);
    void discard(const Pod& pod);
    /// Puts a new pod in the place of `old`, under its name.
    void recreate(const Pod& old, const Document& fresh);
    /// Takes pods off their nodes, and queues again those that have an owner.
    void evict(std::vector<const Pod*> pods);
    void evictLater(const Pod& pod, std::int64_t seconds);
    void note(Text consequence);

    EditRecord finish(const std::string& edit);

private:
    void updatePod(const Pod& old, const Pod& changed);
    void applyConsequences(const Object* before, const Object* after);
    void retryRefusedPods();

    ClusterBuilder builder_;
    Symbol ns_;
    EditRecord record_;
    Admission admission_;
};

/// What controllers do once a node or a workload has changed. A null `before` or `after` did not or does not exist.
void applyNodeConsequences(Editor& editor, const Node* before, const Node* after);
void applyWorkloadConsequences(Editor& editor, const Object& before, const Object* after);

/// "node/worker-1" or "deployment/shop/web".
std::string titleOf(const Object& object);

} // namespace schedscope
