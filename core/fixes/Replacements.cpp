#include "fixes/Replacements.h"

#include "admission/Admission.h"
#include "admission/Replicas.h"
#include "model/Strings.h"

namespace schedscope::fixes {

namespace {

bool isMadeOnDemand(const Cluster& cluster, const Creation& claim) {
    const auto* storageClass = cluster.find<StorageClass>(claim.document["spec"]["storageClassName"].symbol());
    return storageClass != nullptr && storageClass->waitsForConsumer &&
           storageClass->provisioner != "kubernetes.io/no-provisioner";
}

} // namespace

ClusterPtr withSuccessors(const ClusterPtr& cluster, const Workload& workload) {
    if (workload.owner.kind != Kind::StatefulSet || workload.object == nullptr || workload.waiting.empty() ||
        workload.object->document["spec"]["podManagementPolicy"].text() == "Parallel") {
        return cluster;
    }
    const Pod* last = std::ranges::max(workload.waiting, {}, ordinalOf);
    const std::int64_t end =
        workload.object->document["spec"]["ordinals"]["start"].integer() + std::min(workload.desired, mostReplicas);
    ClusterBuilder builder(*cluster);
    std::vector<Text> warnings;
    Admission server(builder, last->ns, warnings);
    for (std::int64_t ordinal = ordinalOf(last) + 1; ordinal < end; ++ordinal) {
        if (cluster->find<Pod>(last->ns, replicaName(*last, ordinal)) != nullptr) {
            continue;
        }
        for (const Creation& creation : replicaOf(*last, *cluster, ordinal)) {
            if (creation.kind != Kind::Pod && !isMadeOnDemand(*cluster, creation)) {
                return cluster;
            }
            server.create(creation, {last->name.str(), {}});
        }
    }
    return builder.build();
}

LaterPods withReplacements(const Cluster& cluster, std::span<const Pod* const> old, const Pod& exemplar,
                           std::int64_t count) {
    ClusterBuilder builder(cluster);
    std::vector<Text> warnings;
    Admission server(builder, exemplar.ns, warnings);
    std::ranges::for_each(old, [&](const Pod* pod) { server.remove(*pod); });
    std::vector<Symbol> names;
    for (std::int64_t serial = 1; std::ssize(names) < count; ++serial) {
        if (const Symbol name = replicaName(exemplar, serial); cluster.find<Pod>(exemplar.ns, name) == nullptr) {
            server.create(replicaOf(exemplar, cluster, serial).back(), {exemplar.name.str(), {}});
            names.push_back(name);
        }
    }
    LaterPods later{builder.build(), {}};
    std::ranges::transform(names, std::back_inserter(later.pods),
                           [&](const Symbol& name) { return later.cluster->find<Pod>(exemplar.ns, name); });
    return later;
}

} // namespace schedscope::fixes
