#include "framework/CoverageCheck.h"
#include "model/Fields.h"
#include "plugins/NodeVolumeLimits/AttachLimit.h"
#include "plugins/Registry.h"
#include "plugins/VolumeBinding/Migration.h"

namespace schedscope::plugins {
namespace {

class NodeVolumeLimits final : public AttachLimit {
public:
    using AttachLimit::AttachLimit;

private:
    std::optional<Attachment> attachmentOf(const Disk& disk) const override {
        const Disk::TypeInfo& type = disk.info();
        if (type.csiDriver.empty() || !disk.fault.empty()) {
            return std::nullopt;
        }
        return Attachment{Symbol(type.csiDriver), disk.csiHandle, nullptr, &type};
    }

    std::optional<Attachment> attachmentOf(const PersistentVolume& volume) const override {
        if (volume.csi) {
            return Attachment{volume.csi->first, volume.csi->second};
        }
        return volume.disk ? attachmentOf(*volume.disk) : std::nullopt;
    }

    std::optional<Attachment> attachmentOf(const VolumeClaim& claim, const StorageClass& storageClass) const override {
        const Disk::TypeInfo* type = Disk::provisionedBy(storageClass.provisioner.view());
        return Attachment{type == nullptr ? storageClass.provisioner : Symbol(type->csiDriver), {}, &claim, type};
    }

    bool translatesDisks() const override { return true; }

    /// Any CSINode is taken to have migrated every type, but before 1.36 it must list Portworx.
    bool countsOn(const Site& site, const Attachment& attachment) const override {
        const Disk::TypeInfo* type = attachment.migratedFrom;
        if (type == nullptr) {
            return true;
        }
        return type->type == Disk::Type::Portworx && !release().portworxAlwaysCounts
                   ? listsAsMigrated(site.csiNode, *type, release())
                   : site.csiNode != nullptr;
    }

    bool lacksDriver(const Site& site, const Symbol& driver) const override {
        const auto* registered = cluster().find<CsiDriver>(driver);
        return registered != nullptr && (registered->mustBeInstalled || !release().driverCheckIsOptIn) &&
               (site.csiNode == nullptr || !contains(site.csiNode->drivers, driver));
    }

    std::optional<std::int64_t> limitOf(const Site& site, const Symbol& driver) const override {
        if (site.csiNode != nullptr) {
            for (const auto& [name, limit] : site.csiNode->limits) {
                if (name == driver) {
                    return limit;
                }
            }
        }
        if (!release().limitsOnlyFromCsiNode) {
            for (const auto& [resource, quantity] : site.node.allocatable) {
                constexpr std::string_view prefix = "attachable-volumes-csi-";
                if (resource.view().starts_with(prefix) && driver == resource.view().substr(prefix.size())) {
                    return quantity.units();
                }
            }
        }
        return std::nullopt;
    }

    std::span<const Object* const> recordsOn(const Site& site) const override {
        return release().attachmentsCount ? cluster().byIndex(Kind::VolumeAttachment, site.node.name)
                                          : std::span<const Object* const>();
    }
};

void checkCsiNodes(CoverageCheck& check) {
    if ((!check.pod.claimedVolumes.empty() || !check.pod.inlineDisks.empty()) && check.trace.selectedNode()) {
        check.need({Kind::CSINode}, Text::tr("attach limits were not checked"));
    }
}

} // namespace

PluginInfo nodeVolumeLimits() {
    return {.name = "NodeVolumeLimits",
            .points = {Point::PreFilter, Point::Filter},
            .configure = withoutArguments<NodeVolumeLimits>,
            .reads = {.kinds = {Kind::PersistentVolumeClaim, Kind::PersistentVolume, Kind::StorageClass, Kind::CSINode,
                                Kind::CSIDriver, Kind::VolumeAttachment},
                      .annotations = {CsiNode::migratedPluginsAnnotation}},
            .liftedBy = {ClusterEvent::NodeAddedOrChanged, ClusterEvent::PodFreedRoom},
            .coverage = {checkCsiNodes, 5}};
}

} // namespace schedscope::plugins
