// EBSLimits, GCEPDLimits, AzureDiskLimits and CinderLimits, which 1.30 is the last release to have.

#include "framework/CoverageCheck.h"
#include "plugins/NodeVolumeLimits/AttachLimit.h"
#include "plugins/Registry.h"

#include <re2/re2.h>

namespace schedscope::plugins {
namespace {

struct Variant {
    Disk::Type type;
    std::string_view plugin;
    Symbol limitResource;
    std::int64_t defaultLimit;
};

const Variant variants[] = {
    {Disk::Type::AwsEbs, "EBSLimits", Symbol("attachable-volumes-aws-ebs"), 39},
    {Disk::Type::GcePd, "GCEPDLimits", Symbol("attachable-volumes-gce-pd"), 16},
    {Disk::Type::AzureDisk, "AzureDiskLimits", Symbol("attachable-volumes-azure-disk"), 16},
    {Disk::Type::Cinder, "CinderLimits", Symbol("attachable-volumes-cinder"), 256},
};
constexpr std::int64_t nitroLimit = 25;

bool isNitro(const Node& node) {
    static const RE2 pattern("^[cmr]5.*|t3|z1d");
    static const Symbol keys[] = {Symbol("node.kubernetes.io/instance-type"),
                                  Symbol("beta.kubernetes.io/instance-type")};
    return std::ranges::any_of(keys, [&](const Symbol& key) {
        const Symbol* type = node.labels.find(key);
        return type != nullptr && RE2::PartialMatch(type->view(), pattern);
    });
}

class InTreeLimits final : public AttachLimit {
public:
    InTreeLimits(const Attempt& attempt, const Variant& variant) : AttachLimit(attempt), variant_(variant) {}

private:
    std::optional<Attachment> attachmentOf(const Disk& disk) const override {
        return disk.type == variant_.type ? std::optional(Attachment{variant_.limitResource, disk.id}) : std::nullopt;
    }

    std::optional<Attachment> attachmentOf(const PersistentVolume& volume) const override {
        return volume.disk ? attachmentOf(*volume.disk) : std::nullopt;
    }

    std::optional<Attachment> attachmentOf(const VolumeClaim& claim, const StorageClass& storageClass) const override {
        const Disk::TypeInfo* info = Disk::provisionedBy(storageClass.provisioner.view());
        if (info == nullptr || info->type != variant_.type) {
            return std::nullopt;
        }
        return Attachment{variant_.limitResource, {}, &claim};
    }

    /// A node with a CSINode is left to NodeVolumeLimits.
    std::optional<std::int64_t> limitOf(const Site& site, const Symbol& /*driver*/) const override {
        if (site.csiNode != nullptr) {
            return std::nullopt;
        }
        if (const Quantity* stated = site.node.allocatable.find(variant_.limitResource)) {
            return stated->units();
        }
        return variant_.type == Disk::Type::AwsEbs && isNitro(site.node) ? nitroLimit : variant_.defaultLimit;
    }

    bool refusesWithoutNewVolumes() const override { return true; }

    const Variant& variant_;
};

PluginInfo inTreeLimits(Disk::Type type) {
    const Variant* variant = std::ranges::find(variants, type, &Variant::type);
    const auto configure = [variant](const Document& /*arguments*/) -> PluginFactory {
        return [variant](const Attempt& attempt) { return std::make_unique<InTreeLimits>(attempt, *variant); };
    };
    return {.name = variant->plugin,
            .points = {Point::PreFilter, Point::Filter},
            .configure = configure,
            .reads = {.kinds = {Kind::PersistentVolumeClaim, Kind::PersistentVolume, Kind::StorageClass, Kind::CSINode},
                      .annotations = {CsiNode::migratedPluginsAnnotation}},
            .liftedBy = {ClusterEvent::NodeAddedOrChanged, ClusterEvent::PodFreedRoom},
            .coverage = {checkedElsewhere}};
}

} // namespace

PluginInfo ebsLimits() {
    return inTreeLimits(Disk::Type::AwsEbs);
}

PluginInfo gcePdLimits() {
    return inTreeLimits(Disk::Type::GcePd);
}

PluginInfo azureDiskLimits() {
    return inTreeLimits(Disk::Type::AzureDisk);
}

PluginInfo cinderLimits() {
    return inTreeLimits(Disk::Type::Cinder);
}

} // namespace schedscope::plugins
