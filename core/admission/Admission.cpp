#include "admission/Admission.h"

#include "admission/Draft.h"
#include "admission/Schema.h"

namespace schedscope {
namespace {

/// `kubectl apply` drops a field whose value is null.
Document withoutNulls(const Document& document) {
    if (document.type() == Document::Type::List) {
        return mapList(document, withoutNulls);
    }
    if (!document.isMapping()) {
        return document;
    }
    std::vector<Document::Member> kept;
    for (const auto& [key, value] : document.members()) {
        if (!value.isNull()) {
            kept.push_back({key, withoutNulls(value)});
        }
    }
    return Document::mapping(std::move(kept));
}

void applyKindDefaults(Kind kind, Draft& draft, const Cluster& cluster) {
    Document& document = draft.document;
    if (kind == Kind::Namespace) {
        document = document.with({"metadata", "labels", "kubernetes.io/metadata.name"}, document["metadata"]["name"]);
    } else if (kind == Kind::PersistentVolumeClaim) {
        applyDefaultStorageClass(draft, cluster);
    } else if (kind == Kind::PersistentVolume && !draft.spec().has("claimRef")) {
        document = document.withDefault({"status", "phase"}, "Available");
    } else if (kind == Kind::ReplicationController) {
        document = document.withDefault({"spec", "selector"}, draft.spec()["template"]["metadata"]["labels"]);
    }
}

/// A fault in a document that defaults have changed, placed in the file that it came from.
ObjectPtr decodeTyped(Kind kind, const Document& document, const Origin& origin) {
    try {
        return decodeObject(kind, document);
    } catch (const BadValue& fault) {
        throw Error(origin.describe(document, fault));
    }
}

} // namespace

Admission::Admission(ClusterBuilder& builder, Symbol defaultNamespace, std::vector<Text>& warnings)
    : builder_(builder), defaultNamespace_(std::move(defaultNamespace)), warnings_(warnings) {}

void Admission::admit(std::vector<Manifest> manifests) {
    sortForCreation(manifests);
    for (const Manifest& manifest : manifests) {
        try {
            admitOne(manifest);
        } catch (const BadValue& fault) {
            throw Error(manifest.origin.describe(manifest.document, fault));
        }
    }
}

void Admission::admitOne(const Manifest& manifest) {
    const auto& [kind, document, origin] = manifest;
    try {
        checkManifest(kind, document);
    } catch (const Malformed&) {
        throw;
    } catch (const BadValue& fault) {
        // A pod or a workload that has a name can be shown as refused; anything else ends the load.
        if ((kind != Kind::Pod && !isWorkload(kind)) || document["metadata"]["name"].text().empty()) {
            throw;
        }
        putRefused(withServerFields(Kind::Pod, Document().with({"metadata"}, document["metadata"])),
                   origin.describe(document, fault));
        return;
    }
    std::ranges::move(warningsAbout(manifest), std::back_inserter(warnings_));
    create({kind, document}, origin, false);
}

Document Admission::withServerFields(Kind kind, const Document& typed) {
    const KindInfo& info = infoOf(kind);
    Document document =
        withoutNulls(typed).withDefault({"kind"}, info.name).withDefault({"apiVersion"}, info.apiVersion);
    const Document& metadata = typed["metadata"];
    if (!metadata.has("name")) {
        document = document.with({"metadata", "name"},
                                 std::string(metadata["generateName"].text()) + std::to_string(++generatedNames_));
    }
    const Symbol ns = metadata["namespace"].text().empty() ? defaultNamespace_ : metadata["namespace"].symbol();
    document = document.with({"metadata", "namespace"}, info.namespaced ? Document(ns) : Document());
    if (info.namespaced) {
        ensureNamespace(ns);
    }
    // A second after everything in the dump, so that it queues behind the pods that are there.
    return document.with({"metadata", "uid"}, uidFor(kind, document))
        .with({"metadata", "creationTimestamp"}, formatTime(cluster().now() + std::chrono::seconds(1)));
}

void Admission::ensureNamespace(const Symbol& name) {
    // Manifests rarely come with their Namespace, and selectors need its name label.
    if (cluster().find(Kind::Namespace, {}, name) == nullptr) {
        create({Kind::Namespace, Document().with({"metadata", "name"}, name)}, {}, true);
    }
}

void Admission::create(const Creation& creation, const Origin& origin, bool byController) {
    const Kind kind = creation.kind;
    Draft draft{withServerFields(kind, creation.document), {}};
    const Object* old = cluster().find(kind, draft.ns(), draft.document["metadata"]["name"].symbol());
    if (old != nullptr && !byController && kind != Kind::Namespace) {
        const Text name = Text::join({infoOf(kind).name, old->key()}, " ");
        warnings_.push_back(
            origin.describe({}, isWorkload(kind) && !wasTyped(*old)
                                    ? Text::tr("%1 exists already: its pods stay, as no rollout is played", name)
                                    : Text::tr("replaces the %1 that was there", name)));
    }
    if (old != nullptr && !old->uid().empty()) {
        draft.document = draft.document.with({"metadata", "uid"}, old->uid());
    }
    if (kind == Kind::Pod) {
        if (old != nullptr) {
            remove(static_cast<const Pod&>(*old));
        }
        createPod(draft.document, origin, byController);
        return;
    }
    applyKindDefaults(kind, draft, cluster());
    const ObjectPtr object = decodeTyped(kind, AdmissionNote::attach(draft.document, draft.notes), origin);
    builder_.put(object);
    if (isWorkload(kind)) {
        reconcile(*object, origin);
    }
}

void Admission::reconcile(const Object& workload, const Origin& origin) {
    try {
        for (const Creation& creation : creationsFor(workload, cluster())) {
            create(creation, origin, true);
        }
    } catch (const Refusal& refusal) {
        throw Error(origin.describe({}, refusal.text()));
    }
}

void Admission::remove(const Pod& pod) {
    quotas_.release(pod, builder_);
    builder_.remove(pod);
}

void Admission::createPod(const Document& typed, const Origin& origin, bool byController) {
    Draft pod{typed, {}};
    try {
        applyPodDefaults(pod, cluster().release());
        applyLimitRangeDefaults(pod, cluster());
        applyPriorityClass(pod, cluster());
        applyDefaultTolerations(pod);
        applyRuntimeClass(pod, cluster());
        mergeLabelKeys(pod, cluster().release());
        checkPodResources(pod.spec());
        checkLimitRanges(pod, cluster());

        std::vector<Creation> claims = deviceClaimsFor(pod.document, cluster());
        if (byController) {
            std::ranges::move(ephemeralClaimsFor(pod.document, cluster()), std::back_inserter(claims));
        }
        const ObjectPtr admitted = decodeTyped(Kind::Pod, AdmissionNote::attach(pod.document, pod.notes), origin);
        quotas_.charge(static_cast<const Pod&>(*admitted), cluster());
        builder_.put(admitted);
        std::ranges::for_each(claims, [&](const Creation& claim) { create(claim, origin, true); });
    } catch (const Refusal& refusal) {
        putRefused(AdmissionNote::attach(pod.document, pod.notes), origin.describe({}, refusal.text()));
    } catch (const Malformed& fault) {
        throw Error(origin.describe(pod.document, fault));
    } catch (const BadValue& fault) {
        putRefused(AdmissionNote::attach(pod.document, pod.notes), origin.describe(pod.document, fault));
    }
}

void Admission::putRefused(const Document& pod, const Text& cause) {
    const Document marked = pod.with({"metadata", "annotations", Pod::refusalAnnotation}, cause.str())
                                .with({"spec", "nodeName"}, {})
                                .with({"status"}, {})
                                .withDefault({"spec", "containers"}, Document::list({}));
    builder_.put(decodeTyped(Kind::Pod, marked, {"refused pod " + std::string(pod["metadata"]["name"].text()), {}}));
}

} // namespace schedscope
