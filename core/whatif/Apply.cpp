#include "whatif/Apply.h"

#include "admission/Owners.h"
#include "admission/Schema.h"
#include "model/AdmissionNote.h"
#include "model/Fields.h"
#include "model/Strings.h"
#include "snapshot/Shape.h"
#include "whatif/Defaults.h"
#include "whatif/Patches.h"
#include "whatif/Verbs.h"

#include <set>

namespace schedscope {
namespace {

/// Controllers and the server write parts of their specs, so a manifest only adds to them.
constexpr Kind sharedKinds[] = {Kind::Node,    Kind::Namespace, Kind::PersistentVolume, Kind::PersistentVolumeClaim,
                                Kind::Service, Kind::CSINode,   Kind::VolumeAttachment};

/// A node keeps its status, which a kubelet would report again.
Document withoutServerFields(Kind kind, const Document& document) {
    Document metadata = document["metadata"];
    for (const std::string_view field : split("uid resourceVersion generation creationTimestamp deletionTimestamp "
                                              "deletionGracePeriodSeconds managedFields selfLink",
                                              ' ')) {
        metadata = metadata.with({field}, {});
    }
    if (metadata.has("annotations")) {
        metadata = metadata.with({"annotations", AdmissionNote::annotation}, {})
                       .with({"annotations", Pod::refusalAnnotation}, {});
    }
    return document.with({"metadata"}, metadata).with({"status"}, kind == Kind::Node ? document["status"] : Document());
}

/// An export of everything has a workload's ReplicaSets and pods too. The workload makes its own, so they would double.
void dropDependents(const Editor& editor, Dump& dump) {
    std::set<std::tuple<Kind, Symbol, Symbol>> given;
    for (const ObjectPtr& object : dump.stored) {
        given.emplace(object->kind, object->ns, object->name);
    }
    for (const Manifest& manifest : dump.typed) {
        try {
            given.emplace(manifest.kind, editor.namespaceOf(manifest), manifest.document["metadata"]["name"].symbol());
        } catch (const BadValue& fault) {
            throw Error(manifest.origin.describe(manifest.document, fault));
        }
    }
    const auto isGiven = [&](std::optional<Kind> kind, const Symbol& ns, const Symbol& name) {
        return kind && isWorkload(*kind) && given.contains({*kind, ns, name});
    };
    std::erase_if(dump.stored, [&](const ObjectPtr& object) {
        const Document& controller = object->controller();
        const auto owner =
            object->kind == Kind::Pod ? Owner::of(static_cast<const Pod&>(*object), editor.cluster()) : std::nullopt;
        return isGiven(kindNamed(controller["kind"].text(), controller["apiVersion"].text()), object->ns,
                       controller["name"].symbol()) ||
               (owner && isGiven(owner->kind, owner->ns, owner->name));
    });
}

/// Whether a manifest asks nothing new of a pod. What admission and the scheduler gave the pod is no difference.
bool describesPod(const Pod& pod, const Document& manifest) {
    const Document& old = pod.document["spec"];
    Document spec = Shape::inMemory(Kind::Pod, true).apply(manifest)["spec"];
    for (const std::string_view field : {"nodeName", "priority", "preemptionPolicy", "overhead"}) {
        spec = spec.withDefault({field}, old[field]);
    }
    const auto own = [](const Document& tolerations) {
        return filterList(tolerations, [](const Document& each) {
            return each["tolerationSeconds"].integer() != defaultTolerationSeconds;
        });
    };
    if (own(spec["tolerations"]) == own(old["tolerations"])) {
        spec = spec.with({"tolerations"}, old["tolerations"]);
    }
    const Document read = Shape::inMemory(Kind::Pod, true).apply(pod.document)["spec"];
    return pod.refusal().empty() && withStoredDefaults(read, spec) == read;
}

/// Most of a pod's spec cannot be updated, so a changed pod is created anew, through admission.
bool replacesPod(const Pod& pod, const Document& manifest) {
    try {
        checkManifest(Kind::Pod, manifest);
    } catch (const BadValue&) {
        return true;
    }
    return !describesPod(pod, manifest);
}

Document appliedOver(const Object& old, Document manifest) {
    manifest = withoutServerFields(old.kind, manifest).with({"metadata", "namespace"}, {});
    if (!wasTyped(old)) {
        // Like is compared with like: the stored object has lost what scheduling never reads.
        manifest = Shape::inMemory(old.kind, false).apply(manifest);
    }
    const Document merged = applyStrategicPatch(old.document, manifest);
    if (old.kind == Kind::Pod) {
        return old.document.with({"metadata"}, merged["metadata"]);
    }
    if (contains(sharedKinds, old.kind)) {
        return withStoredDefaults(old.document, merged);
    }
    // The manifest is the whole truth about the rest.
    if (old.kind == Kind::Job || old.kind == Kind::ReplicationController) {
        manifest = manifest.withDefault({"spec", "selector"}, old.document["spec"]["selector"]);
    }
    return withStoredDefaults(old.document, manifest).with({"metadata"}, merged["metadata"]);
}

} // namespace

std::vector<Manifest> manifestsIn(Dump dump) {
    for (const ObjectPtr& object : dump.stored) {
        dump.typed.push_back(
            {object->kind, withoutServerFields(object->kind, object->document), {titleOf(*object), {}}});
    }
    sortForCreation(dump.typed);
    return std::move(dump.typed);
}

ObjectPtr counterpartOf(const Editor& editor, const Manifest& manifest) {
    return edits::lookUp(editor.cluster(), manifest.kind, editor.namespaceOf(manifest),
                         manifest.document["metadata"]["name"].symbol());
}

void applyManifests(Editor& editor, Dump dump) {
    if (!dump.watched.empty()) {
        throw Error(Text::tr("the events of a watch cannot be applied: open them with -f"));
    }
    dropDependents(editor, dump);
    std::vector<Text> unrolled;
    // Those of one kind are created together, so that too many replicas are refused before any is made.
    std::vector<Manifest> fresh;
    for (const Manifest& manifest : manifestsIn(std::move(dump))) {
        if (!fresh.empty() && fresh.back().kind != manifest.kind) {
            editor.create(std::exchange(fresh, {}));
        }
        try {
            const ObjectPtr old = counterpartOf(editor, manifest);
            if (!old || (old->kind == Kind::Pod && replacesPod(static_cast<const Pod&>(*old), manifest.document))) {
                fresh.push_back(manifest);
                continue;
            }
            checkManifest(manifest.kind, manifest.document);
            const Document applied = appliedOver(*old, manifest.document);
            if (isWorkload(old->kind) && !wasTyped(*old) &&
                podTemplateOf(old->kind, applied) == podTemplateOf(old->kind, old->document)) {
                unrolled.emplace_back(titleOf(*old));
            }
            editor.update(old, applied);
        } catch (const BadValue& fault) {
            throw Error(manifest.origin.describe(manifest.document, fault));
        }
    }
    editor.create(fresh);
    if (!unrolled.empty()) {
        editor.note(Text::tr("No rollout is shown for %1, as what scheduling reads of the template is the same. "
                             "Other fields, such as `env`, were not compared.",
                             Text::list(unrolled)));
    }
}

} // namespace schedscope
