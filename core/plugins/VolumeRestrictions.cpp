#include "framework/CoverageCheck.h"
#include "framework/FilterPlugin.h"
#include "model/Fields.h"
#include "model/Storage.h"
#include "plugins/Claims.h"
#include "plugins/Registry.h"

namespace schedscope::plugins {
namespace {

struct ConflictShift {
    int disks = 0;
    int claims = 0;
};

class VolumeRestrictions final : public PodAwareFilter<VolumeRestrictions, ConflictShift> {
public:
    using PodAwareFilter::PodAwareFilter;

    Status preFilter() override {
        for (const ClaimedVolume& volume : pod().claimedVolumes) {
            if (volume.ephemeral) {
                continue;
            }
            const auto* claim = cluster().find<VolumeClaim>(pod().ns, volume.claim);
            if (claim == nullptr) {
                return notFound("persistentvolumeclaim", volume.claim);
            }
            if (contains(claim->accessModes, "ReadWriteOncePod") && !contains(singlePodClaims_, claim->name)) {
                singlePodClaims_.push_back(claim->name);
                claimsInUse_ += usersOf(claim->name).empty() ? 0 : 1;
            }
        }
        if (claimsInUse_ == 0 && std::ranges::none_of(pod().inlineDisks, &Disk::canConflict)) {
            return Status::skip();
        }
        diskConflicts_ = PerNode<int>(nodes().size());
        std::set<const Pod*> seen;
        for (const Disk& disk : pod().inlineDisks) {
            for (const Placement& user : cluster().placedPods().usersOf(disk)) {
                diskConflicts_[user.node] += seen.insert(user.pod).second && sharedDisk(*user.pod) != nullptr ? 1 : 0;
            }
        }
        return {};
    }

    /// Upstream compares only the claims' names here, whatever the other pod's namespace.
    void count(ConflictShift& shift, const Resident& other, NodeIndex /*node*/, int sign) const {
        shift.disks += sharedDisk(*other.pod) == nullptr ? 0 : sign;
        for (const ClaimedVolume& volume : other.pod->claimedVolumes) {
            shift.claims += !volume.ephemeral && contains(singlePodClaims_, volume.claim) ? sign : 0;
        }
    }

    Verdict rule(NodeIndex node, const ConflictShift& shift) const {
        if (diskConflicts_[node] + shift.disks > 0) {
            return Verdict::unschedulable(DiskInUse);
        }
        return claimsInUse_ + shift.claims > 0 ? Verdict::unschedulable(ClaimInUse) : Verdict();
    }

    std::vector<std::string> reasons(Verdict verdict) const override {
        if (verdict.cause() == DiskInUse) {
            return {"node(s) had no available disk"};
        }
        return {release().singlePodClaimReworded
                    ? "node(s) unavailable due to PersistentVolumeClaim with ReadWriteOncePod access mode already "
                      "in-use by another pod"
                    : "node has pod using PersistentVolumeClaim with the same name and ReadWriteOncePod access mode"};
    }

    Finding explain(NodeIndex node, const ConflictShift& /*shift*/) const {
        std::vector<Text> parts;
        std::vector<const Pod*> holders;
        for (const Resident& other : cluster().occupancy().residents(node)) {
            if (const Disk* disk = sharedDisk(*other.pod)) {
                parts.push_back(Text::tr("the disk %1 is mounted by %2", disk->id, other.pod->key()));
                holders.push_back(other.pod);
            }
        }
        for (const Symbol& claim : singlePodClaims_) {
            if (const auto users = usersOf(claim); !users.empty()) {
                parts.push_back(Text::tr("the ReadWriteOncePod claim %1 is used by %2", claim, podListText(users)));
                holders.insert(holders.end(), users.begin(), users.end());
            }
        }
        return {.detail = parts.empty() ? Text::tr("a volume is in use") : Text::join(parts, "; "),
                .pods = std::move(holders)};
    }

private:
    enum Cause : std::uint8_t { DiskInUse, ClaimInUse };

    std::vector<const Pod*> usersOf(const Symbol& claim) const {
        std::vector<const Pod*> users;
        std::ranges::transform(cluster().placedPods().usersOfClaim(pod().ns, claim), std::back_inserter(users),
                               &Placement::pod);
        return users;
    }

    const Disk* sharedDisk(const Pod& other) const {
        const auto found = std::ranges::find_first_of(pod().inlineDisks, other.inlineDisks, &Disk::conflictsWith);
        return found == pod().inlineDisks.end() ? nullptr : &*found;
    }

    std::vector<Symbol> singlePodClaims_;
    int claimsInUse_ = 0;
    PerNode<int> diskConflicts_;
};

} // namespace

PluginInfo volumeRestrictions() {
    return {.name = "VolumeRestrictions",
            .points = {Point::PreFilter, Point::Filter},
            .configure = withoutArguments<VolumeRestrictions>,
            .needPreparation = {Point::Filter},
            .reads = {.kinds = {Kind::PersistentVolumeClaim}},
            .liftedBy = {ClusterEvent::NodeAddedOrChanged, ClusterEvent::PodFreedRoom},
            .coverage = {checkedElsewhere}};
}

} // namespace schedscope::plugins
