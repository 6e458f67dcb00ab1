#include "model/Kind.h"

#include "model/Strings.h"

#include <array>

namespace schedscope {
namespace {

constexpr std::array<KindInfo, kindCount> kinds = {{
    {Kind::Namespace, "Namespace", "v1", "namespaces", "ns", false},
    {Kind::PriorityClass, "PriorityClass", "scheduling.k8s.io/v1", "priorityclasses", "pc", false},
    {Kind::RuntimeClass, "RuntimeClass", "node.k8s.io/v1", "runtimeclasses", "", false},
    {Kind::LimitRange, "LimitRange", "v1", "limitranges", "limits", true},
    {Kind::ResourceQuota, "ResourceQuota", "v1", "resourcequotas", "quota", true},
    {Kind::MutatingWebhookConfiguration, "MutatingWebhookConfiguration", "admissionregistration.k8s.io/v1",
     "mutatingwebhookconfigurations", "", false},
    {Kind::ValidatingWebhookConfiguration, "ValidatingWebhookConfiguration", "admissionregistration.k8s.io/v1",
     "validatingwebhookconfigurations", "", false},
    {Kind::Node, "Node", "v1", "nodes", "no", false},
    {Kind::StorageClass, "StorageClass", "storage.k8s.io/v1", "storageclasses", "sc", false},
    {Kind::CSIDriver, "CSIDriver", "storage.k8s.io/v1", "csidrivers", "", false},
    {Kind::CSINode, "CSINode", "storage.k8s.io/v1", "csinodes", "", false},
    {Kind::CSIStorageCapacity, "CSIStorageCapacity", "storage.k8s.io/v1", "csistoragecapacities", "", true},
    {Kind::PersistentVolume, "PersistentVolume", "v1", "persistentvolumes", "pv", false},
    {Kind::PersistentVolumeClaim, "PersistentVolumeClaim", "v1", "persistentvolumeclaims", "pvc", true},
    {Kind::VolumeAttachment, "VolumeAttachment", "storage.k8s.io/v1", "volumeattachments", "", false},
    {Kind::DeviceClass, "DeviceClass", "resource.k8s.io/v1", "deviceclasses", "", false},
    {Kind::ResourceSlice, "ResourceSlice", "resource.k8s.io/v1", "resourceslices", "", false},
    {Kind::ResourceClaimTemplate, "ResourceClaimTemplate", "resource.k8s.io/v1", "resourceclaimtemplates", "", true},
    {Kind::ResourceClaim, "ResourceClaim", "resource.k8s.io/v1", "resourceclaims", "", true},
    {Kind::Service, "Service", "v1", "services", "svc", true},
    {Kind::PodDisruptionBudget, "PodDisruptionBudget", "policy/v1", "poddisruptionbudgets", "pdb", true},
    {Kind::Pod, "Pod", "v1", "pods", "po", true},
    {Kind::ReplicationController, "ReplicationController", "v1", "replicationcontrollers", "rc", true},
    {Kind::ReplicaSet, "ReplicaSet", "apps/v1", "replicasets", "rs", true},
    {Kind::StatefulSet, "StatefulSet", "apps/v1", "statefulsets", "sts", true},
    {Kind::DaemonSet, "DaemonSet", "apps/v1", "daemonsets", "ds", true},
    {Kind::Job, "Job", "batch/v1", "jobs", "", true},
    {Kind::Deployment, "Deployment", "apps/v1", "deployments", "deploy", true},
    {Kind::CronJob, "CronJob", "batch/v1", "cronjobs", "cj", true},
    {Kind::Event, "Event", "v1", "events", "ev", true},
}};

std::string_view groupOf(std::string_view apiVersion) {
    const auto slash = apiVersion.find('/');
    return slash == std::string_view::npos ? "" : apiVersion.substr(0, slash);
}

bool isServedBy(const KindInfo& info, std::string_view group) {
    const std::string_view own = groupOf(info.apiVersion);
    return group == own || (own == "apps" && group == "extensions") ||
           (info.kind == Kind::Event && group == "events.k8s.io");
}

} // namespace

std::span<const KindInfo> allKinds() {
    return kinds;
}

const KindInfo& infoOf(Kind kind) {
    return kinds[static_cast<std::size_t>(kind)];
}

std::optional<Kind> kindNamed(std::string_view name, std::string_view apiVersion) {
    for (const KindInfo& info : kinds) {
        if (info.name == name && (apiVersion.empty() || isServedBy(info, groupOf(apiVersion)))) {
            return info.kind;
        }
    }
    return std::nullopt;
}

std::optional<Kind> kindCalled(std::string_view word) {
    const auto dot = word.find('.');
    std::string name = lowercased(word.substr(0, dot));
    std::erase(name, '-');
    for (const KindInfo& info : kinds) {
        const bool isShort =
            !info.shortName.empty() && (name == info.shortName || name == std::string(info.shortName) + 's');
        if ((name == info.plural || isShort || equalsIgnoringCase(name, info.name)) &&
            (dot == std::string_view::npos || isServedBy(info, word.substr(dot + 1)))) {
            return info.kind;
        }
    }
    return std::nullopt;
}

} // namespace schedscope
