#pragma once

#include "admission/Admission.h"
#include "whatif/Echo.h"
#include "whatif/WhatIf.h"

namespace schedscope {

/// Makes one edit's changes to a copy of the cluster, records them, and lets their consequences follow.
/// Changing an object ends the life of what `cluster()` gave for it.
class Editor {
public:
    /// What becomes of a pod without an owner that is evicted.
    enum class BarePod : std::uint8_t { Deleted, Lost, ReplacedByHand };
    /// What becomes of the objects that a deleted one controls.
    enum class Cascade : std::uint8_t { Delete, Orphan };

    /// Only changes of what `shown` keeps are recorded, as anything else could be a secret.
    Editor(const Cluster& base, Symbol ns, SavedForm shown);
    /// Records no changes.
    explicit Editor(const Cluster& base);

    const Cluster& cluster() const { return builder_.current(); }
    const Symbol& ns() const { return ns_; }
    Symbol namespaceOf(const Manifest& manifest) const;

    /// `update`, `create` and `remove` do what the user asked for. They throw Error for what the API server would
    /// refuse.
    void update(const ObjectPtr& old, const Document& document);
    void create(const std::vector<Manifest>& manifests);
    /// For any object but a pod, which is evicted.
    void remove(const ObjectPtr& object, Cascade cascade);
    void recordRemoval(const Object& object);

    /// From `put` to `note`: what controllers do in answer to the user's change.
    void put(Kind kind, const Document& document) { builder_.put(decodeObject(kind, document)); }
    void make(const Creation& creation);
    void reconcile(const Object& workload);
    void discard(const Pod& pod);
    /// Puts a new pod in the place of `old`, under its name.
    void recreate(const Pod& old, const Document& fresh);
    /// Takes pods off their nodes, and queues again those that have an owner.
    void evict(std::vector<const Pod*> pods, BarePod bare = BarePod::Lost);
    void evictLater(const Pod& pod, std::int64_t seconds);
    /// Moves the clock to so many seconds after the edit began.
    void waitUntil(std::int64_t seconds);
    void leaveToPerson(HeldPod pod);
    Hypothesis& hypothesis() { return builder_.hypothesize(); }
    void note(Text consequence);

    /// Also if nothing of it was recorded.
    bool hasChanged() const { return hasChanged_; }
    EditRecord finish();

private:
    void updatePod(const Pod& old, const Pod& changed);
    void applyConsequences(const Object* before, const Object* after);
    void releaseDependents(const Object& owner, Cascade cascade);
    void retryRefusedPods();
    /// Has the controllers that the real API server refused, and that this change may free, create their pods.
    void retryStalledControllers(const Object& changed);

    ClusterBuilder builder_;
    Symbol ns_;
    SavedForm shown_;
    bool hasChanged_ = false;
    std::int64_t secondsPassed_ = 0;
    EditRecord record_;
    Admission admission_;
};

/// What controllers do once a node or a workload has changed. A null `before` or `after` did not or does not exist.
void applyNodeConsequences(Editor& editor, const Node* before, const Node* after);
void applyVolumeConsequences(Editor& editor, const Object& changed);
/// Makes a volume for each of these claims that has asked its provisioner within the what-if. False if none has.
bool provisionVolumes(Editor& editor, std::span<const SymbolPair> claims);
void applyWorkloadConsequences(Editor& editor, const Object& before, const Object* after);

/// "node/worker-1" or "deployment/shop/web".
std::string titleOf(const Object& object);

} // namespace schedscope
