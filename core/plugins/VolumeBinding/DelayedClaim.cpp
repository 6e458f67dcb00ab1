#include "plugins/VolumeBinding/DelayedClaim.h"

#include "model/Fields.h"

#include <absl/container/flat_hash_map.h>

namespace schedscope::plugins {

std::vector<NodeIndex> nodesReaching(const std::optional<NodeSelector>& affinity, const NodeTable& nodes) {
    if (!affinity) {
        return {nodes.byName().begin(), nodes.byName().end()};
    }
    std::vector<NodeIndex> found;
    for (const NodeSelectorTerm& term : affinity->terms) {
        std::ranges::copy(nodes.listMatching({term.labels, term.empty()}), std::back_inserter(found));
    }
    return found;
}

DelayedClaim::DelayedClaim(const Cluster& cluster, const VolumeClaim& claim, const StorageClass& storageClass,
                           std::size_t rivals)
    : claim_(&claim), storageClass_(&storageClass), rivals_(rivals) {
    findVolumes(cluster);
    findProvisioning(cluster);
}

bool DelayedClaim::couldUse(const PersistentVolume& volume, const Release& release) const {
    const Symbol wantedAttributes = release.volumeAttributesClass ? claim_->attributesClass : Symbol();
    if (volume.capacity < claim_->request.value_or(Quantity()) || volume.isBlock != claim_->isBlock ||
        volume.terminating || volume.attributesClass != wantedAttributes) {
        return false;
    }
    if (volume.claim) {
        return volume.isReservedFor(*claim_);
    }
    return volume.isAvailable && (claim_->selector.absent || claim_->selector.matches(volume.labels)) &&
           std::ranges::all_of(claim_->accessModes,
                               [&](const Symbol& mode) { return contains(volume.accessModes, mode); });
}

void DelayedClaim::findVolumes(const Cluster& cluster) {
    const auto usableAmong = [&](bool areReserved) {
        Volumes usable;
        for (const Object* object : cluster.byIndex(Kind::PersistentVolume, claim_->storageClass)) {
            if (const auto* volume = static_cast<const PersistentVolume*>(object);
                volume->claim.has_value() == areReserved && !claim_->selectedNode &&
                couldUse(*volume, cluster.release())) {
                usable.push_back(volume);
            }
        }
        return usable;
    };
    if (Volumes reserved = usableAmong(true); !reserved.empty() || claim_->selectedNode) {
        volumes_ = std::make_shared<const Volumes>(bestOnEachNode(cluster.nodes(), std::move(reserved)));
        return;
    }
    // The claims of replicas ask for the same.
    volumes_ = cluster.remembered(Document::list({claim_->document["spec"], claim_->storageClass, rivals_}),
                                  [&] { return bestOnEachNode(cluster.nodes(), usableAmong(false)); });
}

DelayedClaim::Volumes DelayedClaim::bestOnEachNode(const NodeTable& nodes, Volumes usable) const {
    Volumes best(nodes.size() * rivals_);
    std::ranges::sort(usable, {},
                      [](const PersistentVolume* each) { return std::tuple(each->capacity, each->name.view()); });
    if (!usable.empty() && usable.front()->claim) {
        usable.resize(1);
    }
    // Of the volumes that reach the same nodes, only the first few can ever be chosen.
    absl::flat_hash_map<Document, std::size_t, MemberHash> seen;
    for (const PersistentVolume* volume : usable) {
        if (++seen[volume->document["spec"]["nodeAffinity"]] > rivals_) {
            continue;
        }
        for (const NodeIndex node : nodesReaching(volume->nodeAffinity, nodes)) {
            const auto slots = std::span(best).subspan(positionOf(node) * rivals_, rivals_);
            const auto free =
                std::ranges::find_if(slots, [&](const auto* each) { return each == nullptr || each == volume; });
            if (free != slots.end()) {
                *free = volume;
            }
        }
    }
    return best;
}

void DelayedClaim::findProvisioning(const Cluster& cluster) {
    const NodeTable& nodes = cluster.nodes();
    const Symbol& provisioner = storageClass_->provisioner;
    if (provisioner.empty() || provisioner == "kubernetes.io/no-provisioner") {
        provisioning_ = PerNode<Provisioning>(nodes.size(), Provisioning::NoProvisioner);
        return;
    }
    const auto* driver = cluster.find<CsiDriver>(provisioner);
    const bool needsCapacity = claim_->request && driver != nullptr && driver->reportsCapacity;
    provisioning_ =
        PerNode<Provisioning>(nodes.size(), needsCapacity ? Provisioning::NoCapacity : Provisioning::Possible);
    pools_ = PerNode<const StorageCapacity*>(needsCapacity ? nodes.size() : 0);
    for (const Object* object : cluster.byIndex(Kind::CSIStorageCapacity, storageClass_->name)) {
        if (const auto& pool = static_cast<const StorageCapacity&>(*object);
            needsCapacity && pool.largestVolume >= claim_->request) {
            for (const NodeIndex node : nodes.listMatching(pool.topology)) {
                provisioning_[node] = Provisioning::Possible;
                // Upstream takes any of them.
                pools_[node] = pools_[node] == nullptr || precedes(&pool, pools_[node]) ? &pool : pools_[node];
            }
        }
    }
    if (storageClass_->allowedTopologies) {
        const NodeMask allowed = nodes.matching(*storageClass_->allowedTopologies);
        for (const NodeIndex node : nodes.all()) {
            provisioning_[node] = allowed[node] == 0 ? Provisioning::WrongTopology : provisioning_[node];
        }
    }
}

} // namespace schedscope::plugins
