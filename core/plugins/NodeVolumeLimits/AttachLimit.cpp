#include "plugins/NodeVolumeLimits/AttachLimit.h"

#include "model/Fields.h"
#include "plugins/Claims.h"

namespace schedscope::plugins {

Status AttachLimit::preFilter() {
    for (const ClaimedVolume& volume : pod().claimedVolumes) {
        const auto* claim = cluster().find<VolumeClaim>(pod().ns, volume.claim);
        if (claim == nullptr) {
            fault_ = notFound("persistentvolumeclaim", volume.claim);
            fault_.reason =
                fmt::format("looking up PVC {}/{}: {}", pod().ns.view(), volume.claim.view(), fault_.reason);
        } else if (volume.ephemeral && !claim->isControlledBy(pod())) {
            fault_ = Status::error(notOwnedMessage("PVC", *claim, pod()));
        }
        if (fault_.isFailure()) {
            return {}; // Upstream finds this out at Filter.
        }
    }
    for (const Disk& disk : pod().inlineDisks) {
        if (translatesDisks() && !disk.fault.empty()) {
            untranslatable_ = &disk;
            break;
        }
    }
    collect(pod(), wanted_);
    return pod().claimedVolumes.empty() && wanted_.empty() && untranslatable_ == nullptr ? Status::skip() : Status();
}

void AttachLimit::count(PodShift& shift, const Resident& other, NodeIndex /*node*/, int sign) {
    auto& undone = sign > 0 ? shift.removed : shift.added;
    auto& done = sign > 0 ? shift.added : shift.removed;
    if (std::erase(undone, other.pod) == 0) {
        done.push_back(other.pod);
    }
}

Verdict AttachLimit::rule(NodeIndex node, const PodShift& shift) const {
    if (fault_.isFailure()) {
        return {fault_.code, 0};
    }
    if (untranslatable_ != nullptr && siteOf(node).csiNode != nullptr) {
        return {Code::Error, 0};
    }
    if (const auto position = firstWithoutDriver(node)) {
        return Verdict::unschedulable(*position + 1);
    }
    return overflowOn(node, shift) ? Verdict::unschedulable() : Verdict();
}

std::vector<std::string> AttachLimit::reasons(Verdict verdict) const {
    if (verdict.cause() != 0) {
        return {wanted_[verdict.cause() - 1].driver.str() + " CSI driver is not installed on the node"};
    }
    if (!fault_.isFailure() && verdict.code() == Code::Error) {
        return {fmt::format("converting volume({}) from inline to csi: {}", untranslatable_->volume.view(),
                            untranslatable_->fault.view())};
    }
    return {fault_.isFailure() ? fault_.reason : "node(s) exceed max volume count"};
}

Finding AttachLimit::explain(NodeIndex node, const PodShift& shift) const {
    if (const auto position = firstWithoutDriver(node)) {
        const Symbol& driver = wanted_[*position].driver;
        return {.detail = Text::tr("the CSI driver %1 is not installed", driver), .missingDriver = driver};
    }
    const auto overflow = overflowOn(node, shift);
    if (!overflow) {
        return {fault_.detail};
    }
    const Text slots = Text::tr("%1: needs %2 more, %3 of %4 volume slots are taken", overflow->driver,
                                overflow->wanted, overflow->taken(), overflow->limit);
    return {.detail = overflow->leftOver.empty()
                          ? slots
                          : Text::tr("%1, %2 by attachments that no pod there uses", slots, overflow->leftOver.size()),
            .excessVolumes = overflow->taken() + overflow->wanted - overflow->limit,
            .unusedAttachments = overflow->leftOver};
}

void AttachLimit::collect(const Pod& owner, std::vector<Attachment>& attachments) const {
    const auto add = [&](const std::optional<Attachment>& attachment) {
        if (attachment && !contains(attachments, *attachment)) {
            attachments.push_back(*attachment);
        }
    };
    for (const Disk& disk : owner.inlineDisks) {
        add(attachmentOf(disk));
    }
    for (const ClaimedVolume& each : owner.claimedVolumes) {
        const auto* claim = cluster().find<VolumeClaim>(owner.ns, each.claim);
        if (claim == nullptr) {
            continue;
        }
        if (const auto* volume = cluster().find<PersistentVolume>(claim->volumeName)) {
            add(attachmentOf(*volume));
        } else if (const auto* storageClass = cluster().find<StorageClass>(claim->storageClass)) {
            add(attachmentOf(*claim, *storageClass));
        }
    }
}

std::optional<std::uint32_t> AttachLimit::firstWithoutDriver(NodeIndex node) const {
    for (std::uint32_t position = 0; release().checksDriverInstalled && position < wanted_.size(); ++position) {
        if (const Site site = siteOf(node);
            countsOn(site, wanted_[position]) && lacksDriver(site, wanted_[position].driver)) {
            return position;
        }
    }
    return std::nullopt;
}

std::optional<AttachLimit::Overflow> AttachLimit::overflowOn(NodeIndex node, const PodShift& shift) const {
    if (wanted_.empty()) {
        return std::nullopt;
    }
    const Site site = siteOf(node);
    const std::int64_t atMost =
        cluster().occupancy().volumeUses()[node] + std::ssize(recordsOn(site)) + std::ssize(wanted_);
    for (const Attachment& attachment : wanted_) {
        // Most nodes are far from their limit, and their volumes need not be looked up.
        const auto limit = countsOn(site, attachment) ? limitOf(site, attachment.driver) : std::nullopt;
        if (!limit || (atMost <= *limit && shift.added.empty())) {
            continue;
        }
        Overflow usage = usageOf(attachment.driver, site, node, shift);
        usage.limit = *limit;
        if ((usage.wanted > 0 || refusesWithoutNewVolumes()) && usage.taken() + usage.wanted > usage.limit) {
            return usage;
        }
    }
    return std::nullopt;
}

AttachLimit::Overflow AttachLimit::usageOf(const Symbol& driver, const Site& site, NodeIndex node,
                                           const PodShift& shift) const {
    std::vector<Attachment> attached;
    for (const Resident& resident : cluster().occupancy().residents(node)) {
        if (!contains(shift.removed, resident.pod)) {
            collect(*resident.pod, attached);
        }
    }
    for (const Pod* added : shift.added) {
        collect(*added, attached);
    }
    const auto counts = [&](const Attachment& each) { return each.driver == driver && countsOn(site, each); };
    std::erase_if(attached, std::not_fn(counts));

    Overflow usage{.driver = driver, .used = std::ssize(attached)};
    // Upstream counts a wanted volume as new even where a record shows it attached already.
    usage.wanted = std::ranges::count_if(
        wanted_, [&](const Attachment& each) { return counts(each) && !contains(attached, each); });
    for (const Object* object : recordsOn(site)) {
        const auto& record = static_cast<const VolumeAttachment&>(*object);
        const auto* volume = cluster().find<PersistentVolume>(record.volumeName);
        if (record.attacher == driver && volume != nullptr && volume->csi &&
            !contains(attached, Attachment{driver, volume->csi->second})) {
            attached.push_back({driver, volume->csi->second});
            usage.leftOver.push_back(&record);
        }
    }
    return usage;
}

} // namespace schedscope::plugins
