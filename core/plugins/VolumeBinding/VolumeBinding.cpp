#include "framework/CoverageCheck.h"
#include "framework/FilterPlugin.h"
#include "model/Fields.h"
#include "model/Names.h"
#include "plugins/Claims.h"
#include "plugins/NodeRules.h"
#include "plugins/Registry.h"
#include "plugins/VolumeBinding/CapacityScore.h"
#include "plugins/VolumeBinding/Coverage.h"
#include "plugins/VolumeBinding/DelayedClaim.h"
#include "plugins/VolumeBinding/Migration.h"
#include "plugins/VolumeBinding/Reservations.h"

#include <absl/container/inlined_vector.h>

namespace schedscope::plugins {
namespace {

using Provisioning = DelayedClaim::Provisioning;

/// The hostnames that a volume's affinity lists, which older releases took for node names.
std::set<Symbol> hostnamesOf(const PersistentVolume& volume) {
    std::set<Symbol> all;
    for (const NodeSelectorTerm& term : volume.nodeAffinity.value_or(NodeSelector()).terms) {
        std::optional<std::set<Symbol>> listed;
        for (const Requirement& requirement : term.labels) {
            if (requirement.key == names::hostname && requirement.op == Requirement::Operator::In) {
                intersectNames(listed, {requirement.values.begin(), requirement.values.end()});
            }
        }
        all.merge(listed.value_or(std::set<Symbol>()));
    }
    return all;
}

class VolumeBinding final : public NodeFilter<VolumeBinding> {
public:
    struct Arguments {
        std::chrono::seconds bindTimeout;
        ScoreShape shape;

        explicit Arguments(const Document& source)
            : bindTimeout(std::min<std::int64_t>(
                  readBetween(source["bindTimeoutSeconds"], 0, std::numeric_limits<std::int64_t>::max(), 600),
                  std::numeric_limits<std::int32_t>::max())) {
            refuseUnknownKeys(source, "apiVersion kind bindTimeoutSeconds shape");
            const auto corner = [](int utilization, int score) {
                return Document::mapping({{"utilization", utilization}, {"score", score}});
            };
            static const ScoreShape emptiestFirst(Document::list({corner(0, 10), corner(100, 0)}));
            shape = source["shape"].items().empty() ? emptiestFirst : ScoreShape(source["shape"]);
        }
    };

    VolumeBinding(const Attempt& attempt, const Arguments& arguments) : NodeFilter(attempt), arguments_(arguments) {}

    Status preFilter() override {
        std::vector<const VolumeClaim*> claims;
        for (const ClaimedVolume& volume : pod().claimedVolumes) {
            if (Status status =
                    checkClaim(volume, claims.emplace_back(cluster().find<VolumeClaim>(pod().ns, volume.claim)));
                status.isFailure()) {
                return status;
            }
        }
        std::vector<Text> immediate;
        for (const VolumeClaim* claim : claims) {
            const auto* storageClass = cluster().find<StorageClass>(claim->storageClass);
            if (claim->isBound) {
                addBound(*claim);
            } else if (storageClass != nullptr && storageClass->waitsForConsumer && claim->volumeName.empty()) {
                delayed_.emplace_back(cluster(), *claim, *storageClass, claims.size());
            } else {
                immediate.push_back(whyUnbound(*claim, storageClass));
            }
        }
        if (!immediate.empty()) {
            return Status::unresolvable("pod has unbound immediate PersistentVolumeClaims",
                                        Text::join(immediate, "; "));
        }
        // Those being provisioned already come first, then the smallest, so that they get the smallest volumes.
        std::ranges::stable_sort(delayed_, {}, [](const DelayedClaim& each) {
            return std::pair(!each.claim().selectedNode,
                             each.claim().selectedNode ? std::nullopt : each.claim().request);
        });
        return claims.empty() ? Status::skip() : Status();
    }

    std::optional<std::set<Symbol>> narrowing() const override {
        std::optional<std::set<Symbol>> allowed;
        for (const Bound& each : bound_) {
            if (each.volume == nullptr || release().localVolumesDoNotNarrow) {
                return std::nullopt;
            }
            if (auto hostnames = hostnamesOf(*each.volume); !hostnames.empty()) {
                intersectNames(allowed, std::move(hostnames));
            }
        }
        return allowed;
    }

    Verdict rule(NodeIndex node) const {
        std::uint32_t causes = 0;
        if (const Bound* stuck = firstOutOfReach(node)) {
            if (isUntranslatable(node, stuck->volume)) {
                return {Code::Error, static_cast<std::uint32_t>(stuck - bound_.data())};
            }
            causes |= stuck->volume == nullptr ? VolumeMissing : NodeConflict;
        }
        if (const Assignment assignment = assign(node); assignment.unserved != nullptr) {
            causes |= assignment.lacksSpace ? NoSpace : BindConflict;
        }
        return causes == 0 ? Verdict() : Verdict::unresolvable(causes);
    }

    std::vector<std::string> reasons(Verdict verdict) const override {
        if (verdict.code() == Code::Error) {
            return {"could not translate pv: " + bound_[verdict.cause()].volume->disk->fault.str()};
        }
        const std::pair<Cause, const char*> texts[] = {
            {NodeConflict, release().volumeAffinityReworded ? "node(s) didn't match PersistentVolume's node affinity"
                                                            : "node(s) had volume node affinity conflict"},
            {BindConflict, "node(s) didn't find available persistent volumes to bind"},
            {NoSpace, "node(s) did not have enough free storage"},
            {VolumeMissing, "node(s) unavailable due to one or more pvc(s) bound to non-existent pv(s)"}};
        std::vector<std::string> result;
        for (const auto& [cause, text] : texts) {
            if ((verdict.cause() & cause) != 0) {
                result.emplace_back(text);
            }
        }
        return result;
    }

    Finding finding(NodeIndex node) const override {
        std::vector<Text> parts;
        std::vector<const VolumeClaim*> claims;
        for (const Bound& each : bound_) {
            if (each.reaches[node] == 0) {
                claims.push_back(each.claim);
            }
            if (each.volume == nullptr) {
                parts.push_back(Text::tr("the claim %1 is bound to the volume %2, which is not there", each.claim->name,
                                         each.claim->volumeName));
            } else if (each.reaches[node] == 0) {
                const auto affinity =
                    isMigratedOn(node, *each.volume) ? affinityAfterMigration(*each.volume) : each.volume->nodeAffinity;
                parts.push_back(Text::tr("the volume %1 of the claim %2 %3", each.volume->name, each.claim->name,
                                         describeMismatch(affinity.value_or(NodeSelector()), nodes()[node])));
            }
        }
        if (const DelayedClaim* unserved = assign(node).unserved) {
            parts.push_back(whyUnserved(*unserved, node));
            claims.push_back(&unserved->claim());
        }
        return {.detail = parts.empty() ? Text::tr("a local volume lists other hostnames") : Text::join(parts, "; "),
                .claims = std::move(claims)};
    }

    Status preScore(const NodeMask& /*feasible*/) override {
        return release().storageCapacityScore ? Status() : Status::skip();
    }

    Scores score(const NodeMask& feasible) const override {
        if (delayed_.empty() || !release().storageCapacityScore) {
            return {};
        }
        AmountColumn points(nodes().size());
        for (const NodeIndex node : nodes().all()) {
            points[node] = feasible[node] == 0 ? 0 : loadOn(node).score(arguments_.shape);
        }
        return Scores(std::move(points));
    }

    Formula formula(const ScoreCase& score) const override { return {loadOn(score.node).describe(arguments_.shape)}; }

    Status reserve(NodeIndex node) override {
        const Assignment assignment = assign(node);
        for (std::size_t index = 0; index < assignment.volumes.size(); ++index) {
            const VolumeClaim& claim = delayed_[index].claim();
            const PersistentVolume* volume = assignment.volumes[index];
            changes_.push_back(volume == nullptr ? provisioningRequest(claim, nodes()[node].name)
                                                 : reservation(*volume, claim));
        }
        return {};
    }

    void unreserve(NodeIndex /*node*/) override { changes_.clear(); }

    std::span<const ObjectChange> reservations() const override { return changes_; }

    Status preBind(NodeIndex /*node*/, ClusterWriter& writer) override {
        std::ranges::for_each(changes_, [&](const ObjectChange& change) { writer.update(change); });
        return {};
    }

    std::optional<PreBindWait> preBindWait(NodeIndex node) const override {
        const auto areAllBound = [this, node](const Cluster& now) {
            const Node& target = nodeToBindTo(now, pod(), nodes()[node].name);
            bool areBound = true;
            for (std::size_t index = 0; index < changes_.size(); ++index) {
                areBound = isBoundAsReserved(now, delayed_[index].claim(), *changes_[index].object, target) && areBound;
            }
            return areBound;
        };
        return changes_.empty() ? std::nullopt : std::optional(PreBindWait{areAllBound, arguments_.bindTimeout});
    }

private:
    enum Cause : std::uint8_t { NodeConflict = 1, BindConflict = 2, NoSpace = 4, VolumeMissing = 8 };

    struct Bound {
        const VolumeClaim* claim;
        const PersistentVolume* volume;
        NodeMask reaches;
    };

    /// How the delayed claims would be served on one node.
    struct Assignment {
        /// For each claim; null for one to provision.
        absl::InlinedVector<const PersistentVolume*, 4> volumes;
        const DelayedClaim* unserved = nullptr;
        bool lacksSpace = false;
    };

    Status checkClaim(const ClaimedVolume& volume, const VolumeClaim* claim) const {
        const std::string_view name = volume.claim.view();
        if (claim == nullptr && volume.ephemeral) {
            return Status::unresolvable(
                fmt::format(R"(waiting for ephemeral volume controller to create the persistentvolumeclaim "{}")",
                            name),
                Text::tr("the claim %1 of its ephemeral volume has not been made yet", name));
        }
        if (claim == nullptr) {
            return notFound("persistentvolumeclaim", volume.claim);
        }
        if (claim->isLost) {
            return Status::unresolvable(
                fmt::format(R"(persistentvolumeclaim "{}" bound to non-existent persistentvolume "{}")", name,
                            claim->volumeName.view()),
                Text::tr("the claim %1 has lost its volume %2", name, claim->volumeName));
        }
        if (claim->terminating) {
            return Status::unresolvable(fmt::format(R"(persistentvolumeclaim "{}" is being deleted)", name),
                                        Text::tr("the claim %1 is being deleted", name));
        }
        if (volume.ephemeral && !claim->isControlledBy(pod())) {
            return Status::unresolvable(notOwnedMessage("PVC", *claim, pod()),
                                        Text::tr("a claim named %1 exists, but is not this pod's", name));
        }
        return {};
    }

    static Text whyUnbound(const VolumeClaim& claim, const StorageClass* storageClass) {
        if (!claim.volumeName.empty()) {
            return Text::tr("the claim %1 names the volume %2, but is not bound to it yet", claim.name,
                            claim.volumeName);
        }
        if (claim.storageClass.empty()) {
            return Text::tr("the claim %1 is not bound and has no storage class", claim.name);
        }
        return storageClass == nullptr
                   ? Text::tr("the claim %1 is not bound, and its class %2 is not there", claim.name,
                              claim.storageClass)
                   : Text::tr("the claim %1 waits for %2 to provision it", claim.name, storageClass->provisioner);
    }

    Text whyUnserved(const DelayedClaim& delayed, NodeIndex node) const {
        const VolumeClaim& claim = delayed.claim();
        const StorageClass& storageClass = delayed.storageClass();
        const std::string size = claim.request.value_or(Quantity()).str();
        if (claim.selectedNode && *claim.selectedNode != nodes()[node].name) {
            return Text::tr("the claim %1 is being provisioned for %2", claim.name, *claim.selectedNode);
        }
        if (delayed.provisioningOn(node) == Provisioning::NoCapacity) {
            return Text::tr("the claim %1 asks for %2, more than the class %3 reports here", claim.name, size,
                            storageClass.name);
        }
        if (delayed.provisioningOn(node) == Provisioning::WrongTopology && storageClass.allowedTopologies) {
            return Text::tr("the class %1 of the claim %2 %3", storageClass.name, claim.name,
                            describeMismatch(*storageClass.allowedTopologies, nodes()[node]));
        }
        return Text::tr("no free volume of %1 in the class %2 fits the claim %3 here, and the class provisions none",
                        size, storageClass.name, claim.name);
    }

    bool isMigratedOn(NodeIndex node, const PersistentVolume& volume) const {
        return volume.disk &&
               listsAsMigrated(cluster().find<CsiNode>(nodes()[node].name), volume.disk->info(), release());
    }

    bool isUntranslatable(NodeIndex node, const PersistentVolume* volume) const {
        return volume != nullptr && isMigratedOn(node, *volume) && !volume->disk->fault.empty();
    }

    void addBound(const VolumeClaim& claim) {
        const auto* volume = cluster().find<PersistentVolume>(claim.volumeName);
        NodeMask& reaches = bound_.emplace_back(Bound{&claim, volume, NodeMask(nodes().size())}).reaches;
        if (volume == nullptr) {
            return;
        }
        for (const NodeIndex node : nodesReaching(volume->nodeAffinity, nodes())) {
            reaches[node] = isMigratedOn(node, *volume) ? 0 : 1;
        }
        for (const NodeIndex node :
             volume->disk ? nodesReaching(affinityAfterMigration(*volume), nodes()) : std::vector<NodeIndex>()) {
            reaches[node] |= isMigratedOn(node, *volume) && !isUntranslatable(node, volume) ? 1 : 0;
        }
    }

    const Bound* firstOutOfReach(NodeIndex node) const {
        const auto found = std::ranges::find_if(bound_, [&](const Bound& each) { return each.reaches[node] == 0; });
        return found == bound_.end() ? nullptr : &*found;
    }

    StorageLoad loadOn(NodeIndex node) const {
        const Assignment assignment = assign(node);
        return {delayed_, {assignment.volumes.data(), assignment.volumes.size()}, node};
    }

    Assignment assign(NodeIndex node) const {
        Assignment result;
        for (const DelayedClaim& each : delayed_) {
            if (const auto& pinned = each.claim().selectedNode; pinned && *pinned != nodes()[node].name) {
                return {{}, &each, false};
            }
            const auto options = each.volumesOn(node);
            const auto free = std::ranges::find_if(
                options, [&](const auto* volume) { return volume == nullptr || !contains(result.volumes, volume); });
            result.volumes.push_back(free == options.end() ? nullptr : *free);
            if (result.volumes.back() == nullptr && result.unserved == nullptr &&
                each.provisioningOn(node) != Provisioning::Possible) {
                result.unserved = &each;
                result.lacksSpace = each.provisioningOn(node) == Provisioning::NoCapacity;
            }
        }
        return result;
    }

    const Arguments& arguments_;
    std::vector<Bound> bound_;
    std::vector<DelayedClaim> delayed_;
    std::vector<ObjectChange> changes_;
};

} // namespace

PluginInfo volumeBinding() {
    return {
        .name = "VolumeBinding",
        .points = {Point::PreFilter, Point::Filter, Point::PreScore, Point::Score, Point::Reserve, Point::PreBind},
        .configure = withArguments<VolumeBinding>,
        .needPreparation = {Point::Filter},
        .reads = {.kinds = {Kind::PersistentVolumeClaim, Kind::PersistentVolume, Kind::StorageClass, Kind::CSINode,
                            Kind::CSIDriver, Kind::CSIStorageCapacity},
                  .annotations = {VolumeClaim::bindCompletedAnnotation, VolumeClaim::selectedNodeAnnotation,
                                  VolumeClaim::betaClassAnnotation, VolumeClaim::provisionerAnnotation,
                                  PersistentVolume::boundByControllerAnnotation, CsiNode::migratedPluginsAnnotation}},
        .liftedBy = {ClusterEvent::NodeAddedOrChanged, ClusterEvent::PodFreedRoom},
        .coverage = {checkVolumesCollected, 4}};
}

} // namespace schedscope::plugins
