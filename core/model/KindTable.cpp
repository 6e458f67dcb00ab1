// The table of kinds. Reading, listing, watching, saving and creating all go by it.

#include "model/Devices.h"
#include "model/Gang.h"
#include "model/Kind.h"
#include "model/Node.h"
#include "model/NodePools.h"
#include "model/Pod.h"
#include "model/Storage.h"
#include "model/Workloads.h"

#include <algorithm>
#include <array>

namespace schedscope {
namespace {

constexpr bool namespaced = true;
constexpr bool clusterWide = false;
constexpr KindInfo::Traits betaDevices = {.olderVersions = "v1beta2 v1beta1"};

constexpr KindInfo::Traits clusterApi = {.isOptional = true, .olderVersions = "v1beta1"};
constexpr KindInfo::Traits kueue = {.isOptional = true, .olderVersions = "v1beta1"};
constexpr KindInfo::Traits custom = {.isOptional = true};

template <class Typed>
ObjectPtr decodeAs(Kind /*kind*/, const Document& document) {
    return std::make_shared<const Typed>(document);
}

ObjectPtr decodePlain(Kind kind, const Document& document) {
    return std::make_shared<const Object>(kind, document);
}

/// Its counts are read much later, where a fault would have no place.
ObjectPtr decodeJob(Kind kind, const Document& document) {
    for (const Document* count :
         {&document["spec"]["parallelism"], &document["spec"]["completions"], &document["status"]["succeeded"]}) {
        count->integer();
    }
    return decodePlain(kind, document);
}

/// Objects are created, saved and reported in the order of these rows, so a kind comes after those that it needs.
/// A kind that can hold a secret, as a pod template can, also needs a Shape that drops it.
constexpr KindInfo kindTable[] = {
    {Kind::Namespace, "Namespace", "v1", "namespaces", "ns", clusterWide, decodePlain, "list watch"},
    {Kind::PriorityClass, "PriorityClass", "scheduling.k8s.io/v1", "priorityclasses", "pc", clusterWide, decodePlain,
     ""},
    {Kind::RuntimeClass, "RuntimeClass", "node.k8s.io/v1", "runtimeclasses", "", clusterWide, decodePlain, ""},
    {Kind::LimitRange, "LimitRange", "v1", "limitranges", "limits", namespaced, decodePlain, ""},
    {Kind::ResourceQuota, "ResourceQuota", "v1", "resourcequotas", "quota", namespaced, decodePlain, ""},
    {Kind::MutatingWebhookConfiguration, "MutatingWebhookConfiguration", "admissionregistration.k8s.io/v1",
     "mutatingwebhookconfigurations", "", clusterWide, decodePlain, ""},
    {Kind::ValidatingWebhookConfiguration, "ValidatingWebhookConfiguration", "admissionregistration.k8s.io/v1",
     "validatingwebhookconfigurations", "", clusterWide, decodePlain, ""},
    {Kind::Ec2NodeClass, "EC2NodeClass", "karpenter.k8s.aws/v1", "ec2nodeclasses", "ec2nc", clusterWide,
     decodeNodeClass, "", custom},
    {Kind::AksNodeClass, "AKSNodeClass", "karpenter.azure.com/v1beta1", "aksnodeclasses", "aksnc", clusterWide,
     decodeNodeClass, "", custom},
    {Kind::AutoModeNodeClass, "NodeClass", "eks.amazonaws.com/v1", "nodeclasses", "", clusterWide, decodeNodeClass, "",
     custom},
    {Kind::NodePool, "NodePool", "karpenter.sh/v1", "nodepools", "", clusterWide, decodeAs<NodePool>, "", custom},
    {Kind::NodeClaim, "NodeClaim", "karpenter.sh/v1", "nodeclaims", "", clusterWide, decodeAs<NodeClaim>, "", custom},
    {Kind::MachineDeployment, "MachineDeployment", "cluster.x-k8s.io/v1beta2", "machinedeployments", "md", namespaced,
     decodePlain, "", clusterApi},
    {Kind::MachineSet, "MachineSet", "cluster.x-k8s.io/v1beta2", "machinesets", "ms", namespaced, decodePlain, "",
     clusterApi},
    {Kind::OpenShiftMachineSet, "MachineSet", "machine.openshift.io/v1beta1", "machinesets", "", namespaced,
     decodePlain, "", custom},
    {Kind::AutoscalerStatus,
     "ConfigMap",
     "v1",
     "configmaps",
     "",
     namespaced,
     decodePlain,
     "",
     {.isOptional = true, .onlyName = "cluster-autoscaler-status", .homes = "kube-system openshift-machine-api"}},
    {Kind::Node, "Node", "v1", "nodes", "no", clusterWide, decodeAs<Node>, "list watch"},
    {Kind::StorageClass, "StorageClass", "storage.k8s.io/v1", "storageclasses", "sc", clusterWide,
     decodeAs<StorageClass>, "list watch"},
    {Kind::CSIDriver, "CSIDriver", "storage.k8s.io/v1", "csidrivers", "", clusterWide, decodeAs<CsiDriver>,
     "list watch"},
    {Kind::CSINode, "CSINode", "storage.k8s.io/v1", "csinodes", "", clusterWide, decodeAs<CsiNode>, "list watch"},
    {Kind::CSIStorageCapacity, "CSIStorageCapacity", "storage.k8s.io/v1", "csistoragecapacities", "", namespaced,
     decodeAs<StorageCapacity>, "list watch"},
    {Kind::PersistentVolume, "PersistentVolume", "v1", "persistentvolumes", "pv", clusterWide,
     decodeAs<PersistentVolume>, "get list watch update"},
    {Kind::PersistentVolumeClaim, "PersistentVolumeClaim", "v1", "persistentvolumeclaims", "pvc", namespaced,
     decodeAs<VolumeClaim>, "get list watch update"},
    {Kind::VolumeAttachment, "VolumeAttachment", "storage.k8s.io/v1", "volumeattachments", "", clusterWide,
     decodeAs<VolumeAttachment>, "list watch"},
    {Kind::DeviceClass, "DeviceClass", "resource.k8s.io/v1", "deviceclasses", "", clusterWide, decodeAs<DeviceClass>,
     "get list watch", betaDevices},
    {Kind::ResourceSlice, "ResourceSlice", "resource.k8s.io/v1", "resourceslices", "", clusterWide,
     decodeAs<ResourceSlice>, "get list watch", betaDevices},
    {Kind::DeviceTaintRule,
     "DeviceTaintRule",
     "resource.k8s.io/v1",
     "devicetaintrules",
     "",
     clusterWide,
     decodeAs<DeviceTaintRule>,
     "list watch",
     {.isOptional = true, .olderVersions = "v1beta2 v1alpha3"}},
    {Kind::ResourceClaimTemplate, "ResourceClaimTemplate", "resource.k8s.io/v1", "resourceclaimtemplates", "",
     namespaced, decodePlain, "", betaDevices},
    {Kind::ResourceClaim, "ResourceClaim", "resource.k8s.io/v1", "resourceclaims", "", namespaced,
     decodeAs<ResourceClaim>, "get list watch create update delete status:update binding:update", betaDevices},
    {Kind::Workload,
     "Workload",
     "scheduling.k8s.io/v1beta1",
     "workloads",
     "",
     namespaced,
     decodeAs<GroupedWorkload>,
     "list watch",
     {.isOptional = true, .olderVersions = "v1alpha3 v1alpha2 v1alpha1"}},
    {Kind::PodGroup,
     "PodGroup",
     "scheduling.k8s.io/v1beta1",
     "podgroups",
     "",
     namespaced,
     decodeAs<PodGroup>,
     "list watch",
     {.isOptional = true, .olderVersions = "v1alpha3 v1alpha2"}},
    {Kind::CoschedulingGroup,
     "PodGroup",
     "scheduling.x-k8s.io/v1alpha1",
     "podgroups",
     "pg",
     namespaced,
     decodeAs<CoschedulingGroup>,
     "list watch",
     {.isOptional = true}},
    {Kind::ResourceFlavor, "ResourceFlavor", "kueue.x-k8s.io/v1beta2", "resourceflavors", "rf", clusterWide,
     decodePlain, "", kueue},
    {Kind::AdmissionCheck, "AdmissionCheck", "kueue.x-k8s.io/v1beta2", "admissionchecks", "", clusterWide, decodePlain,
     "", kueue},
    {Kind::WorkloadPriorityClass, "WorkloadPriorityClass", "kueue.x-k8s.io/v1beta2", "workloadpriorityclasses", "",
     clusterWide, decodePlain, "", kueue},
    {Kind::Cohort, "Cohort", "kueue.x-k8s.io/v1beta2", "cohorts", "", clusterWide, decodePlain, "", kueue},
    {Kind::ClusterQueue, "ClusterQueue", "kueue.x-k8s.io/v1beta2", "clusterqueues", "cq", clusterWide, decodePlain, "",
     kueue},
    {Kind::LocalQueue, "LocalQueue", "kueue.x-k8s.io/v1beta2", "localqueues", "lq", namespaced, decodePlain, "", kueue},
    {Kind::KueueWorkload, "Workload", "kueue.x-k8s.io/v1beta2", "workloads", "kwl", namespaced, decodePlain, "", kueue},
    {Kind::VolcanoQueue, "Queue", "scheduling.volcano.sh/v1beta1", "queues", "q", clusterWide, decodePlain, "", custom},
    {Kind::VolcanoGroup, "PodGroup", "scheduling.volcano.sh/v1beta1", "podgroups", "", namespaced, decodePlain, "",
     custom},
    {Kind::VolcanoConfig,
     "ConfigMap",
     "v1",
     "configmaps",
     "",
     namespaced,
     decodePlain,
     "",
     {.isOptional = true, .onlyName = "volcano-scheduler-configmap", .homes = "volcano-system"}},
    {Kind::YuniKornDefaults,
     "ConfigMap",
     "v1",
     "configmaps",
     "",
     namespaced,
     decodePlain,
     "",
     {.isOptional = true, .onlyName = "yunikorn-defaults", .homes = "yunikorn"}},
    {Kind::YuniKornConfig,
     "ConfigMap",
     "v1",
     "configmaps",
     "",
     namespaced,
     decodePlain,
     "",
     {.isOptional = true, .onlyName = "yunikorn-configs", .homes = "yunikorn"}},
    {Kind::OpenShiftScheduler,
     "Scheduler",
     "config.openshift.io/v1",
     "schedulers",
     "",
     clusterWide,
     decodePlain,
     "",
     {.isOptional = true}},
    {Kind::Service, "Service", "v1", "services", "svc", namespaced, decodeAs<Service>, "list watch"},
    {Kind::PodDisruptionBudget, "PodDisruptionBudget", "policy/v1", "poddisruptionbudgets", "pdb", namespaced,
     decodeAs<DisruptionBudget>, "list watch"},
    {Kind::Pod, "Pod", "v1", "pods", "po", namespaced, decodeAs<Pod>, "list watch delete binding:create status:patch"},
    {Kind::ReplicationController,
     "ReplicationController",
     "v1",
     "replicationcontrollers",
     "rc",
     namespaced,
     decodeAs<ReplicationController>,
     "list watch",
     {.isWorkload = true}},
    {Kind::ReplicaSet,
     "ReplicaSet",
     "apps/v1",
     "replicasets",
     "rs",
     namespaced,
     decodeAs<ReplicaSet>,
     "list watch",
     {.isWorkload = true, .otherGroup = "extensions"}},
    {Kind::StatefulSet,
     "StatefulSet",
     "apps/v1",
     "statefulsets",
     "sts",
     namespaced,
     decodeAs<StatefulSet>,
     "list watch",
     {.isWorkload = true, .otherGroup = "extensions"}},
    {Kind::DaemonSet,
     "DaemonSet",
     "apps/v1",
     "daemonsets",
     "ds",
     namespaced,
     decodePlain,
     "",
     {.isWorkload = true, .otherGroup = "extensions"}},
    {Kind::Job, "Job", "batch/v1", "jobs", "", namespaced, decodeJob, "", {.isWorkload = true}},
    {Kind::Deployment,
     "Deployment",
     "apps/v1",
     "deployments",
     "deploy",
     namespaced,
     decodePlain,
     "",
     {.isWorkload = true, .otherGroup = "extensions"}},
    {Kind::CronJob, "CronJob", "batch/v1", "cronjobs", "cj", namespaced, decodePlain, "", {.isWorkload = true}},
    {Kind::Event, "Event", "v1", "events", "ev", namespaced, decodeAs<Event>, "", {.otherGroup = "events.k8s.io"}},
};

/// Each enumerator's row.
constexpr auto rowOfKind = [] {
    std::array<const KindInfo*, kindCount> rows{};
    for (const KindInfo& info : kindTable) {
        rows[static_cast<std::size_t>(info.kind)] = &info;
    }
    return rows;
}();

constexpr bool hasOneRowEach() {
    for (std::size_t value = 0; value < kindCount; ++value) {
        if (std::ranges::count(kindTable, static_cast<Kind>(value), &KindInfo::kind) != 1) {
            return false;
        }
    }
    return true;
}
static_assert(hasOneRowEach(), "Each Kind needs exactly one row in kindTable.");

} // namespace

std::span<const KindInfo> allKinds() {
    return kindTable;
}

const KindInfo& infoOf(Kind kind) {
    return *rowOfKind[static_cast<std::size_t>(kind)];
}

} // namespace schedscope
