#include "admission/Replicas.h"

#include "admission/Daemons.h"
#include "admission/Owners.h"
#include "admission/Schema.h"
#include "admission/TopologyLabels.h"
#include "model/AdmissionNote.h"
#include "model/Fields.h"
#include "model/Storage.h"
#include "model/Strings.h"
#include "model/Workloads.h"

#include <fmt/format.h>

namespace schedscope {
namespace {

constexpr std::string_view podNameLabel = "statefulset.kubernetes.io/pod-name";
constexpr std::string_view podIndexLabel = "apps.kubernetes.io/pod-index";

Document withoutMergedLabelKeys(const Document& term) {
    const auto wasMerged = [&](const Document& expression) {
        return contains(term["matchLabelKeys"].items(), expression["key"]) ||
               contains(term["mismatchLabelKeys"].items(), expression["key"]);
    };
    const Document& expressions = term["labelSelector"]["matchExpressions"];
    return expressions.isNull()
               ? term
               : term.with({"labelSelector", "matchExpressions"}, filterList(expressions, std::not_fn(wasMerged)));
}

Document identityOf(const Object& object) {
    return Document::mapping({{"apiVersion", "v1"}, {"kind", infoOf(object.kind).name}})
        .with({"metadata"}, Document::mapping({{"name", object.name}, {"namespace", object.ns}}))
        .with({"metadata", "labels"}, object.document["metadata"]["labels"]);
}

bool isStateful(const Pod& pod) {
    return pod.controller()["kind"].text() == infoOf(Kind::StatefulSet).name;
}

} // namespace

Document asNewPod(const Pod& pod, const Cluster& cluster) {
    const Document& metadata = pod.document["metadata"];
    Document spec = pod.document["spec"].with({"nodeName"}, {});
    if (cluster.coverage().has(Kind::PriorityClass)) {
        spec = spec.with({"priority"}, {}).with({"preemptionPolicy"}, {});
    }
    const Document annotations =
        metadata["annotations"].with({AdmissionNote::annotation}, {}).with({Pod::refusalAnnotation}, {});
    const Document fresh =
        identityOf(pod)
            .with({"metadata", "labels"}, labelsBeforeBinding(pod, cluster))
            .with({"metadata", "annotations"}, annotations.members().empty() ? Document() : annotations)
            .with({"metadata", "ownerReferences"}, metadata["ownerReferences"])
            .with({"spec"}, withEachPodTerm(spec, withoutMergedLabelKeys));
    return isDaemon(pod) && !targetNodeOf(pod).empty() ? asDaemonOn(fresh, targetNodeOf(pod)) : fresh;
}

Document templateSeenIn(const Pod& pod, const Cluster& cluster) {
    const Document fresh = asNewPod(pod, cluster);
    Document labels = fresh["metadata"]["labels"];
    for (const std::string_view key :
         {revisionLabel, podNameLabel, podIndexLabel, {"controller-revision-hash"}, {"pod-template-generation"}}) {
        labels = labels.with({key}, {});
    }
    Document spec = fresh["spec"].with({"priority"}, {}).with({"preemptionPolicy"}, {}).with({"overhead"}, {});
    spec = spec.with({"tolerations"}, filterList(spec["tolerations"], [](const Document& each) {
                         return !each["key"].text().starts_with("node.kubernetes.io/") ||
                                each["tolerationSeconds"].integer() != defaultTolerationSeconds;
                     }));
    if (isDaemon(pod)) {
        spec = spec.with({"affinity", "nodeAffinity", requiredKey}, {});
    }
    // What the ReplicaSet's template lacks, a webhook injected.
    if (const auto* replicaSet = cluster.find<ReplicaSet>(pod.ns, pod.controller()["name"].symbol());
        replicaSet != nullptr && !revisionOf(pod).empty()) {
        const Document& own = podTemplateOf(Kind::ReplicaSet, replicaSet->document)["spec"];
        for (const std::string_view list : {"initContainers", "containers"}) {
            spec = spec.with({list}, filterList(spec[list], [&](const Document& container) {
                                 return own.isNull() ||
                                        std::ranges::count(own[list].items(), container["name"],
                                                           [](const Document& each) { return each["name"]; }) > 0;
                             }));
        }
    }
    return Document().with({"metadata", "labels"}, labels).with({"spec"}, spec);
}

Symbol replicaName(const Pod& pod, std::int64_t serial) {
    return Symbol(fmt::format("{}-{}", pod.controller()["name"].text(pod.name.view()), serial));
}

std::int64_t ordinalOf(const Pod* pod) {
    return parseNumber(pod->name.view().substr(pod->name.view().rfind('-') + 1)).value_or(0);
}

std::vector<Creation> replicaOf(const Pod& pod, const Cluster& cluster, std::int64_t serial) {
    const Symbol name = replicaName(pod, serial);
    std::vector<Creation> made;
    Document replica = asNewPod(pod, cluster).with({"metadata", "name"}, name);
    const auto withOwnClaim = [&](const Document& volume) {
        const Symbol shared = volume["persistentVolumeClaim"]["claimName"].symbol();
        std::string_view stem = shared.view();
        if (!takeSuffix(stem, pod.name.view()) || !stem.ends_with('-')) {
            return volume;
        }
        const Symbol own(std::string(stem) + name.str());
        if (const auto* claim = cluster.find<VolumeClaim>(pod.ns, shared);
            claim != nullptr && cluster.find<VolumeClaim>(pod.ns, own) == nullptr) {
            made.push_back({Kind::PersistentVolumeClaim, asNewClaim(*claim).with({"metadata", "name"}, own)});
        }
        return volume.with({"persistentVolumeClaim", "claimName"}, own);
    };
    if (isStateful(pod)) {
        replica = replica.with({"spec", "volumes"}, mapList(replica["spec"]["volumes"], withOwnClaim))
                      .with({"metadata", "labels", podNameLabel}, name)
                      .with({"metadata", "labels", podIndexLabel}, std::to_string(serial));
    }
    made.push_back({Kind::Pod, replica});
    return made;
}

Document asNewClaim(const VolumeClaim& claim) {
    return identityOf(claim).with({"spec"}, claim.document["spec"].with({"volumeName"}, {}));
}

} // namespace schedscope
