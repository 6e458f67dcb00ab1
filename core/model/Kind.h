#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace schedscope {

/// The kinds that scheduling or admission reads, in an order in which they can be created.
/// Every other kind, Secret above all, is dropped while reading.
enum class Kind : std::uint8_t {
    Namespace,
    PriorityClass,
    RuntimeClass,
    LimitRange,
    ResourceQuota,
    MutatingWebhookConfiguration,
    ValidatingWebhookConfiguration,
    Node,
    StorageClass,
    CSIDriver,
    CSINode,
    CSIStorageCapacity,
    PersistentVolume,
    PersistentVolumeClaim,
    VolumeAttachment,
    DeviceClass,
    ResourceSlice,
    ResourceClaimTemplate,
    ResourceClaim,
    Service,
    PodDisruptionBudget,
    Pod,
    ReplicationController,
    ReplicaSet,
    StatefulSet,
    DaemonSet,
    Job,
    Deployment,
    CronJob,
    Event,
};
inline constexpr std::size_t kindCount = static_cast<std::size_t>(Kind::Event) + 1;

/// Whether it has a pod template.
constexpr bool isWorkload(Kind kind) {
    return kind >= Kind::ReplicationController && kind <= Kind::CronJob;
}

struct KindInfo {
    Kind kind;
    std::string_view name;
    std::string_view apiVersion;
    std::string_view plural;
    std::string_view shortName;
    bool namespaced;
};

std::span<const KindInfo> allKinds();
const KindInfo& infoOf(Kind kind);

/// An empty `apiVersion` matches any group. Other groups reuse these names, Longhorn's Node for one.
std::optional<Kind> kindNamed(std::string_view name, std::string_view apiVersion = {});

/// From what people and folders call it: "deploy", "Deployment", "deployments.apps", "storage-classes", "pvcs".
std::optional<Kind> kindCalled(std::string_view word);

} // namespace schedscope
