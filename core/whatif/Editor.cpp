#include "whatif/Editor.h"

#include "admission/Owners.h"
#include "admission/Replicas.h"
#include "admission/Schema.h"
#include "admission/Shortfall.h"
#include "model/Fields.h"
#include "model/Json.h"
#include "model/Names.h"
#include "model/Strings.h"
#include "model/Workloads.h"
#include "whatif/Budgets.h"
#include "whatif/Patches.h"
#include "whatif/PodRemoval.h"

#include <absl/container/flat_hash_set.h>

namespace schedscope {
namespace {

const Origin editOrigin{"what-if", {}};

struct DocumentHash {
    std::size_t operator()(const Document& document) const { return Symbol::mix(document.hash()); }
};

std::string shown(const Document& value) {
    const bool isWord = value.type() == Document::Type::String && !value.text().empty();
    return value.isNull() ? "" : isWord ? std::string(value.text()) : toJson(value);
}

void listChanges(const Change& at, const Document& before, const Document& after, std::vector<Change>& changes) {
    const auto bothAre = [&](Document::Type type) {
        return (before.isNull() || before.type() == type) && (after.isNull() || after.type() == type);
    };
    if (before == after) {
        return;
    }
    if (bothAre(Document::Type::Mapping)) {
        for (const Document patch = strategicDiff(before, after); const auto& [key, unused] : patch.members()) {
            listChanges({at.object, Text::join({at.field, key.text()}, ".").str()}, before[key.text()],
                        after[key.text()], changes);
        }
    } else if (!bothAre(Document::Type::List)) {
        changes.push_back({at.object, at.field, shown(before), shown(after)});
    } else if (before.items().size() == after.items().size()) {
        for (std::size_t index = 0; index < before.items().size(); ++index) {
            listChanges({at.object, at.field + '[' + std::to_string(index) + ']'}, before.items()[index],
                        after.items()[index], changes);
        }
    } else {
        const auto onlyIn = [](const Document& list, const Document& other) {
            const absl::flat_hash_set<Document, DocumentHash> others(other.items().begin(), other.items().end());
            const auto ifOwn = [&](const Document& item) { return others.contains(item) ? "" : shown(item); };
            return Text::join(textsOf(list.items(), ifOwn), ", ").str();
        };
        changes.push_back({at.object, at.field, onlyIn(before, after), onlyIn(after, before)});
    }
}

std::optional<Text> faultIn(Kind kind, const Document& document) {
    try {
        checkManifest(kind, document);
    } catch (const BadValue& fault) {
        return FieldPath::find(document, fault.where()).describe(fault.text());
    }
    return std::nullopt;
}

/// A stored object may have fields of a newer release, so only a fault that the edit brings is refused.
ObjectPtr validated(const Object& old, const Document& document) {
    if (const auto fault = faultIn(old.kind, document); fault && fault != faultIn(old.kind, old.document)) {
        throw Error(Text::join({titleOf(old), *fault}, ": "));
    }
    try {
        ObjectPtr changed = revised(old, document);
        if (changed->id() != old.id()) {
            throw Error(Text::tr("the name and the namespace of %1 cannot change", titleOf(old)));
        }
        return changed;
    } catch (const BadValue& fault) {
        throw Error(Text::join({titleOf(old), FieldPath::find(document, fault.where()).describe(fault.text())}, ": "));
    }
}

} // namespace

std::string titleOf(const Object& object) {
    return lowercased(infoOf(object.kind).uniqueName()) + '/' + object.key();
}

Editor::Editor(const Cluster& base, Symbol ns, SavedForm shown)
    : builder_(base), ns_(std::move(ns)), shown_(std::move(shown)), admission_(builder_, ns_, record_.consequences) {
    builder_.hypothesize();
}

Editor::Editor(const Cluster& base) : Editor(base, names::defaultNamespace, [](const Object&) { return Document(); }) {}

void Editor::update(const ObjectPtr& old, const Document& document) {
    if (document == old->document) {
        return;
    }
    const ObjectPtr changed = validated(*old, document);
    hasChanged_ = true;
    listChanges({titleOf(*old)}, shown_(*old), shown_(*changed), record_.changes);
    if (old->kind == Kind::Pod) {
        updatePod(static_cast<const Pod&>(*old), static_cast<const Pod&>(*changed));
        return;
    }
    builder_.put(changed);
    applyConsequences(old.get(), changed.get());
}

void Editor::updatePod(const Pod& old, const Pod& changed) {
    const auto fixedPart = [](const Pod& pod) {
        return pod.document["spec"].with({"tolerations"}, {}).with({"schedulingGates"}, {});
    };
    const bool isMutable = fixedPart(old) == fixedPart(changed);
    if (!isMutable) {
        note(Text::tr("On a real cluster %1 is deleted and created again, as most of a pod's spec cannot be patched.",
                      old.key()));
    }
    if (!changed.isWaiting() || (isMutable && old.refusal().empty())) {
        put(Kind::Pod, changed.document);
    } else {
        recreate(old, asNewPod(changed, cluster()));
    }
}

void Editor::create(const std::vector<Manifest>& manifests) {
    admission_.admit(manifests);
    for (const Manifest& manifest : manifests) {
        const Symbol name = manifest.document["metadata"]["name"].symbol();
        if (const Object* made = cluster().find(manifest.kind, namespaceOf(manifest), name)) {
            record_.changes.push_back({.object = titleOf(*made), .after = "present"});
            applyConsequences(nullptr, revised(*made, made->document).get());
        }
    }
}

Symbol Editor::namespaceOf(const Manifest& manifest) const {
    if (!infoOf(manifest.kind).namespaced) {
        return {};
    }
    const Symbol written = manifest.document["metadata"]["namespace"].symbol();
    return written.empty() ? ns_ : written;
}

void Editor::recordRemoval(const Object& object) {
    record_.changes.push_back({.object = titleOf(object), .before = "present"});
}

void Editor::remove(const ObjectPtr& object, Cascade cascade) {
    recordRemoval(*object);
    if (object->kind == Kind::Node) {
        applyNodeConsequences(*this, static_cast<const Node*>(object.get()), nullptr);
        builder_.remove(*object);
    } else if (object->kind == Kind::Namespace) {
        note(Text::tr("Its %1 go with it.",
                      podsText(std::ranges::count(cluster().all(Kind::Pod), object->name, &Object::ns))));
        for (const KindInfo& info : allKinds()) {
            for (const Object* each : cluster().all(info.kind)) {
                if (each->ns == object->name) {
                    builder_.remove(*each);
                }
            }
        }
        builder_.remove(*object);
    } else {
        builder_.remove(*object);
        if (cascade == Cascade::Delete) {
            applyConsequences(object.get(), nullptr);
        }
        releaseDependents(*object, cascade);
    }
}

/// What the garbage collector does. The pods of a workload that is deleted with its dependents are gone already.
void Editor::releaseDependents(const Object& owner, Cascade cascade) {
    const auto isOther = [&](const Document& reference) {
        return reference["kind"].text() != infoOf(owner.kind).name || reference["name"].text() != owner.name.view();
    };
    if (cascade == Cascade::Orphan) {
        if (const auto pods = Owner::named(owner.kind, owner.ns, owner.name).pods(cluster()); !pods.empty()) {
            note(Text::tr("Its pods stay: %1.", podListText(pods)));
        }
    }
    for (const Kind kind : {Kind::ReplicaSet, Kind::Job, Kind::Pod}) {
        for (const Object* dependent : cluster().controlledBy(kind, owner.ns, owner.name)) {
            if (isOther(dependent->controller())) {
                continue;
            }
            if (cascade == Cascade::Orphan) {
                put(kind,
                    dependent->document.with({"metadata", "ownerReferences"},
                                             filterList(dependent->document["metadata"]["ownerReferences"], isOther)));
            } else if (kind != Kind::Pod) {
                builder_.remove(*dependent);
            }
        }
    }
}

void Editor::applyConsequences(const Object* before, const Object* after) {
    const Kind kind = (after == nullptr ? before : after)->kind;
    if (kind == Kind::Node) {
        applyNodeConsequences(*this, static_cast<const Node*>(before), static_cast<const Node*>(after));
    } else if (isWorkload(kind) && before != nullptr) {
        applyWorkloadConsequences(*this, *before, after);
    } else if (after != nullptr &&
               contains(std::array{Kind::PersistentVolume, Kind::PersistentVolumeClaim, Kind::StorageClass}, kind)) {
        applyVolumeConsequences(*this, *after);
    } else if (kind == Kind::PodDisruptionBudget && after != nullptr &&
               (before == nullptr || before->document["spec"] != after->document["spec"])) {
        const std::int64_t allowed = BudgetStatus::of(static_cast<const DisruptionBudget&>(*after), cluster()).allowed;
        put(kind, after->document.with({"status", "disruptionsAllowed"}, allowed));
        note(Text::tr("The budget %1 lets %2 be disrupted.", after->key(), podsText(allowed)));
    }
    retryStalledControllers(after == nullptr ? *before : *after);
}

/// Their controllers keep trying, and a quota or a class may have changed.
void Editor::retryRefusedPods() {
    std::vector<const Object*> refused;
    std::ranges::copy_if(cluster().byIndex(Kind::Pod, {}), std::back_inserter(refused), [](const Object* object) {
        const auto& pod = static_cast<const Pod&>(*object);
        return !pod.refusal().empty() && !pod.containers.empty() && !faultIn(Kind::Pod, pod.document);
    });
    std::ranges::sort(refused, precedes);
    for (const Object* object : refused) {
        const auto pod = std::static_pointer_cast<const Pod>(revised(*object, object->document));
        recreate(*pod, asNewPod(*pod, cluster()));
        // The same refusal as before keeps its words, which name the pod's file.
        std::string_view cause = cluster().find<Pod>(pod->ns, pod->name)->refusal();
        if (takePrefix(cause, editOrigin.file) && pod->refusal().ends_with(cause)) {
            builder_.put(pod);
        }
    }
}

void Editor::retryStalledControllers(const Object& changed) {
    constexpr Kind gatekeepers[] = {Kind::ResourceQuota, Kind::LimitRange, Kind::PriorityClass, Kind::RuntimeClass};
    std::vector<const Object*> affected;
    if (const Object* workload =
            isWorkload(changed.kind) ? cluster().find(changed.kind, changed.ns, changed.name) : nullptr) {
        affected = {workload};
    } else if (contains(gatekeepers, changed.kind)) {
        affected = topLevelWorkloads(cluster());
        std::erase_if(affected, [&](const Object* each) { return !changed.ns.empty() && each->ns != changed.ns; });
    }
    for (const Object* workload : affected) {
        if (const auto refusal = RecordedRefusal::of(*workload, cluster()); refusal && refusal->isModelled()) {
            std::ranges::for_each(missingCreationsOf(*workload, cluster()),
                                  [this](const Creation& each) { make(each); });
        }
    }
}

void Editor::make(const Creation& creation) {
    admission_.create(creation, editOrigin);
}

void Editor::reconcile(const Object& workload) {
    admission_.reconcile(workload, editOrigin);
}

void Editor::discard(const Pod& pod) {
    cleanUpAfterPod(builder_, pod);
    admission_.remove(pod);
}

void Editor::recreate(const Pod& old, const Document& fresh) {
    cleanUpAfterPod(builder_, old);
    // It keeps its claims for devices, as the dump may lack the templates for new ones.
    make({Kind::Pod, fresh.with({"status", "resourceClaimStatuses"}, old.document["status"]["resourceClaimStatuses"])});
}

void Editor::evict(std::vector<const Pod*> pods, BarePod bare) {
    std::ranges::sort(pods, precedes);
    std::vector<Text> replaced;
    std::vector<Text> lost;
    for (const Pod* pod : pods) {
        const bool isLive = !pod->terminating && !pod->finished;
        const bool isOwned = Owner::of(*pod, cluster()).has_value();
        const bool isReplaced = isLive && (isOwned || bare == BarePod::ReplacedByHand);
        if (!pod->isWaiting()) {
            record_.evictions.push_back({pod->id(), pod->nodeName, secondsPassed_, isReplaced});
        }
        if (isLive && !isOwned && bare != BarePod::Deleted) {
            record_.lost.push_back(pod->id());
        }
        if (isLive) {
            (isReplaced ? replaced : lost).emplace_back(pod->key());
        }
        isReplaced ? recreate(*pod, asNewPod(*pod, cluster())) : discard(*pod);
    }
    if (!replaced.empty()) {
        note(Text::tr("Replaced, and back in the queue: %1.", Text::list(replaced)));
    }
    if (!lost.empty()) {
        note(Text::tr("Gone for good, having no owner: %1.", Text::list(lost)));
    }
}

void Editor::evictLater(const Pod& pod, std::int64_t seconds) {
    record_.evictions.push_back({pod.id(), pod.nodeName, seconds, Owner::of(pod, cluster()).has_value()});
}

void Editor::waitUntil(std::int64_t seconds) {
    builder_.setNow(cluster().now() + std::chrono::seconds(seconds - secondsPassed_));
    secondsPassed_ = seconds;
}

void Editor::leaveToPerson(HeldPod pod) {
    record_.needPerson.push_back(std::move(pod));
}

void Editor::note(Text consequence) {
    record_.consequences.push_back(std::move(consequence));
}

EditRecord Editor::finish() {
    retryRefusedPods();
    record_.after = builder_.build();
    return std::move(record_);
}

} // namespace schedscope
