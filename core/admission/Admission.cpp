#include "admission/Admission.h"

#include "admission/Draft.h"
#include "admission/Kueue.h"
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

template <class Step>
void placingFaultsIn(const Manifest& manifest, const Step& step) {
    try {
        step();
    } catch (const BadValue& fault) {
        throw Error(manifest.origin.describe(manifest.document, fault));
    } catch (const Refusal& refusal) {
        throw Error(manifest.origin.describe({}, refusal.text()));
    }
}

std::int64_t objectsLackedBy(const Object& workload, const Cluster& cluster) {
    const std::int64_t pods = podsWantedBy(workload, cluster) - std::ssize(livePodsOf(workload, cluster));
    return std::max<std::int64_t>(pods, 0) * objectsPerPodOf(workload);
}

} // namespace

Admission::Admission(ClusterBuilder& builder, Symbol defaultNamespace, std::vector<Text>& warnings)
    : builder_(builder), defaultNamespace_(std::move(defaultNamespace)), warnings_(warnings) {}

void Admission::admit(std::vector<Manifest> manifests) {
    sortForCreation(manifests);
    std::vector<std::pair<ObjectPtr, const Manifest*>> workloads;
    for (const Manifest& manifest : manifests) {
        placingFaultsIn(manifest, [&] {
            if (ObjectPtr workload = admitOne(manifest); workload && isWorkload(workload->kind)) {
                workloads.emplace_back(std::move(workload), &manifest);
            }
        });
    }
    // Of a workload that is given twice, only the later one gets pods.
    std::erase_if(workloads, [&](const auto& each) {
        return cluster().find(each.first->kind, each.first->ns, each.first->name) != each.first.get();
    });

    // A ReplicaSet's pods count for its Deployment too, and a Job's for its CronJob.
    std::int64_t ofControlled = 0;
    std::int64_t ofOthers = 0;
    for (const auto& each : workloads) {
        const Object& workload = *each.first;
        placingFaultsIn(*each.second, [&] {
            std::int64_t& total = workload.controller().isNull() ? ofOthers : ofControlled;
            total += objectsLackedBy(workload, cluster());
            checkRoomFor(total, cluster());
        });
    }
    for (const auto& each : workloads) {
        placingFaultsIn(*each.second, [&] {
            adoptPods(*each.first);
            warnOfOtherTemplate(*each.first, each.second->origin);
            reconcile(*each.first, each.second->origin);
        });
    }
}

ObjectPtr Admission::admitOne(const Manifest& manifest) {
    const auto& [kind, document, origin] = manifest;
    try {
        checkManifest(kind, document, Defaults::Pending);
    } catch (const Malformed&) {
        throw;
    } catch (const BadValue& fault) {
        // A pod or a workload that has a name can be shown as refused; anything else ends the load.
        if ((kind != Kind::Pod && !isWorkload(kind)) || document["metadata"]["name"].text().empty()) {
            throw;
        }
        putRefused(withServerFields(Kind::Pod, Document().with({"metadata"}, document["metadata"])),
                   origin.describe(document, fault));
        return nullptr;
    }
    std::ranges::move(warningsAbout(manifest), std::back_inserter(warnings_));
    return create({kind, document}, origin, false);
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

ObjectPtr Admission::create(const Creation& creation, const Origin& origin, bool byController) {
    const Kind kind = creation.kind;
    Draft draft{heldForKueue(kind, withServerFields(kind, creation.document), cluster()), {}};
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
        return nullptr;
    }
    applyKindDefaults(kind, draft, cluster());
    ObjectPtr object = decodeTyped(kind, AdmissionNote::attach(draft.document, draft.notes), origin);
    builder_.put(object);
    if (isWorkload(kind) && byController) {
        reconcile(*object, origin);
    }
    return object;
}

void Admission::adoptPods(const Object& workload) {
    if (workload.kind == Kind::CronJob) {
        return;
    }
    // A real controller would delete what it adopts beyond its replicas. Here those stay as they were given.
    std::int64_t lacking = podsWantedBy(workload, cluster()) - std::ssize(livePodsOf(workload, cluster()));
    for (const Pod* pod : unclaimed_.of(workload, cluster())) {
        if (lacking-- > 0) {
            builder_.put(revised(*pod, asAdoptedBy(*pod, workload)));
        }
    }
}

void Admission::warnOfOtherTemplate(const Object& workload, const Origin& origin) {
    const std::vector<const Pod*> pods = livePodsOf(workload, cluster());
    const Document& podTemplate = podTemplateOf(workload.kind, workload.document);
    if (!pods.empty() &&
        std::ranges::none_of(pods, [&](const Pod* pod) { return followsTemplate(*pod, podTemplate); })) {
        warnings_.push_back(origin.describe(
            {}, Text::tr("the pods of %1 %2 differ from this template, and stay as they are: no rollout is played",
                         infoOf(workload.kind).name, workload.key())));
    }
}

void Admission::reconcile(const Object& workload, const Origin& origin) {
    if (workload.kind == Kind::CronJob && !unclaimed_.of(workload, cluster()).empty()) {
        return;
    }
    try {
        checkRoomFor(objectsLackedBy(workload, cluster()), cluster());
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
        applyFeatureGates(pod, cluster().release());
        applyLimitRangeDefaults(pod, cluster());
        applyPriorityClass(pod, cluster());
        applyDefaultTolerations(pod);
        applyRuntimeClass(pod, cluster());
        applyTopologyLabels(pod, cluster());
        mergeLabelKeys(pod, cluster().release());
        if (cluster().release().podLevelDefaultsComeLast) {
            applyPodLevelDefaults(pod, cluster().release());
        }
        checkPodResources(pod.spec(), Defaults::Final);
        checkPodLevelResources(pod);
        checkLimitRanges(pod, cluster());
        applyPodLevelDefaults(pod, cluster().release());

        std::vector<Creation> claims = deviceClaimsFor(pod.document, cluster());
        if (byController) {
            std::ranges::move(ephemeralClaimsFor(pod.document, cluster()), std::back_inserter(claims));
        }
        const ObjectPtr admitted = decodeTyped(Kind::Pod, AdmissionNote::attach(pod.document, pod.notes), origin);
        quotas_.charge(static_cast<const Pod&>(*admitted), cluster());
        putPod(admitted);
        std::ranges::for_each(claims, [&](const Creation& claim) { create(claim, origin, true); });
    } catch (const Refusal& refusal) {
        putRefused(AdmissionNote::attach(pod.document, pod.notes), origin.describe({}, refusal.text()));
    } catch (const Malformed& fault) {
        throw Error(origin.describe(pod.document, fault));
    } catch (const BadValue& fault) {
        putRefused(AdmissionNote::attach(pod.document, pod.notes), origin.describe(pod.document, fault));
    }
}

void Admission::putPod(const ObjectPtr& pod) {
    builder_.put(pod);
    unclaimed_.add(static_cast<const Pod&>(*pod));
}

void Admission::putRefused(const Document& pod, const Text& cause) {
    const Document marked = pod.with({"metadata", "annotations", Pod::refusalAnnotation}, cause.str())
                                .with({"spec", "nodeName"}, {})
                                .with({"status"}, {})
                                .withDefault({"spec", "containers"}, Document::list({}));
    putPod(decodeTyped(Kind::Pod, marked, {"refused pod " + std::string(pod["metadata"]["name"].text()), {}}));
}

} // namespace schedscope
