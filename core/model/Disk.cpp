#include "model/Disk.h"

#include "model/Fields.h"

#include <absl/strings/str_split.h>
#include <fmt/format.h>
#include <re2/re2.h>

namespace schedscope {
namespace {

using Type = Disk::Type;

constexpr Disk::TypeInfo types[] = {
    {Type::AwsEbs, "awsElasticBlockStore", "volumeID", "kubernetes.io/aws-ebs", "ebs.csi.aws.com",
     "topology.ebs.csi.aws.com/zone"},
    {Type::GcePd, "gcePersistentDisk", "pdName", "kubernetes.io/gce-pd", "pd.csi.storage.gke.io",
     "topology.gke.io/zone"},
    {Type::AzureDisk, "azureDisk", "diskName", "kubernetes.io/azure-disk", "disk.csi.azure.com", ""},
    {Type::Cinder, "cinder", "volumeID", "kubernetes.io/cinder", "cinder.csi.openstack.org",
     "topology.cinder.csi.openstack.org/zone"},
    {Type::Portworx, "portworxVolume", "volumeID", "kubernetes.io/portworx-volume", "pxd.portworx.com", ""},
    {Type::Iscsi, "iscsi", "iqn", "", "", ""},
    {Type::Rbd, "rbd", "image", "", "", ""},
};

std::string ebsHandle(std::string_view id) {
    static const RE2 address("aws://[^/]*/+(vol-[^/]*)/*");
    std::string handle(id.starts_with("aws://") ? "" : id);
    RE2::FullMatch(id, address, &handle);
    return handle;
}

std::string faultOfGceZones(std::string_view label) {
    const std::vector<std::string> zones = absl::StrSplit(std::string(label), "__");
    const auto odd =
        std::ranges::find_if(zones, [](const std::string& zone) { return std::ranges::count(zone, '-') != 2; });
    return zones.size() < 2 || odd == zones.end() ? ""
                                                  : "failed to get region from zones: zone in unexpected format, "
                                                    "expected: {locale}-{region}-{zone}, got: " +
                                                        *odd;
}

std::string gceHandle(std::string_view disk, std::string_view zones) {
    const std::string_view first = zones.substr(0, zones.find("__"));
    if (first != zones) {
        return fmt::format("projects/UNSPECIFIED/regions/{}/disks/{}", first.substr(0, first.rfind('-')), disk);
    }
    return fmt::format("projects/UNSPECIFIED/zones/{}/disks/{}", zones.empty() ? "UNSPECIFIED" : zones, disk);
}

} // namespace

std::optional<Disk> Disk::read(const Document& source, std::string_view zones) {
    const auto* info = std::ranges::find_if(types, [&](const TypeInfo& each) { return source.has(each.field); });
    if (info == std::end(types)) {
        return std::nullopt;
    }
    const Document& fields = source[info->field];
    const std::string_view id = fields[info->idField].text();
    Disk disk{info->type,
              Symbol(id),
              Symbol(id),
              readSymbols(fields["monitors"]),
              fields["readOnly"].flag(),
              source["name"].symbol()};
    if (disk.type == Type::AwsEbs) {
        disk.csiHandle = Symbol(ebsHandle(id));
        if (disk.csiHandle.empty()) {
            disk.fault = Symbol(fmt::format(
                "failed to translate Kubernetes ID to EBS Volume ID Invalid format for AWS volume ({})", id));
        }
    } else if (disk.type == Type::GcePd) {
        disk.csiHandle = Symbol(gceHandle(id, zones));
        disk.fault = Symbol(faultOfGceZones(zones));
    } else if (disk.type == Type::AzureDisk) {
        disk.csiHandle = fields["diskURI"].symbol();
    } else if (disk.type == Type::Rbd) {
        disk.id = Symbol(fmt::format("{}/{}", fields["pool"].text("rbd"), id));
    }
    return disk;
}

const Disk::TypeInfo* Disk::provisionedBy(std::string_view inTreePlugin) {
    const auto* found = std::ranges::find(types, inTreePlugin, &TypeInfo::inTreePlugin);
    return inTreePlugin.empty() || found == std::end(types) ? nullptr : found;
}

const Disk::TypeInfo& Disk::info() const {
    return types[static_cast<std::size_t>(type)];
}

bool Disk::canConflict() const {
    return type == Type::AwsEbs || type == Type::GcePd || type == Type::Iscsi || type == Type::Rbd;
}

bool Disk::conflictsWith(const Disk& other) const {
    if (!canConflict() || type != other.type || id != other.id) {
        return false;
    }
    const bool sameCluster =
        type != Type::Rbd || std::ranges::find_first_of(monitors, other.monitors) != monitors.end();
    return sameCluster && (type == Type::AwsEbs || !readOnly || !other.readOnly);
}

} // namespace schedscope
