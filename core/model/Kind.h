#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace schedscope {

class Document;
struct Object;

/// The kinds that scheduling or admission reads. Every other kind, Secret above all, is dropped while reading.
/// An enumerator only names a row of the table in KindTable.cpp: its value and its order mean nothing.
enum class Kind : std::uint8_t {
    AksNodeClass,
    AutoModeNodeClass,
    AdmissionCheck,
    AutoscalerStatus,
    ClusterQueue,
    Cohort,
    CoschedulingGroup,

    CronJob,
    CSIDriver,
    CSINode,
    CSIStorageCapacity,
    DaemonSet,
    Deployment,
    DeviceClass,
    DeviceTaintRule,
    Ec2NodeClass,
    Event,
    Job,
    KueueWorkload,
    LimitRange,
    LocalQueue,

    MachineDeployment,
    MachineSet,
    MutatingWebhookConfiguration,
    Namespace,
    Node,
    NodeClaim,
    NodePool,
    OpenShiftMachineSet,
    OpenShiftScheduler,
    PersistentVolume,
    PersistentVolumeClaim,
    Pod,
    PodDisruptionBudget,
    PodGroup,
    PriorityClass,
    ReplicaSet,
    ReplicationController,
    ResourceClaim,
    ResourceClaimTemplate,
    ResourceFlavor,
    ResourceQuota,

    ResourceSlice,
    RuntimeClass,
    Service,
    StatefulSet,
    StorageClass,
    ValidatingWebhookConfiguration,
    VolcanoConfig,
    VolcanoGroup,
    VolcanoQueue,
    VolumeAttachment,
    Workload,
    WorkloadPriorityClass,
    YuniKornConfig,
    YuniKornDefaults,

    /// Not a kind, but their number.
    Count,
};
inline constexpr auto kindCount = static_cast<std::size_t>(Kind::Count);

/// Kinds form no ranges, and are sorted by `rowOf`. `<` stays, for the keys of a map.
bool operator<=(Kind, Kind) = delete;
bool operator>=(Kind, Kind) = delete;

/// A row of the table of kinds. Group and name together are its key: two groups may use one name.
struct KindInfo {
    /// What only some kinds have.
    struct Traits {
        /// The kind has a pod template, and a controller that admission plays.
        bool isWorkload = false;
        /// Most clusters lack the kind, as they do a custom resource, so its absence is never mentioned.
        bool isOptional = false;
        /// Versions to list where a server lacks `apiVersion`, the newest first, as in "v1beta2 v1beta1".
        std::string_view olderVersions = {};
        /// Another group under which a file may hold the same kind.
        std::string_view otherGroup = {};
        /// Only the object of this name is of the kind. It is got by that name, and never listed or watched.
        std::string_view onlyName = {};
        /// The namespaces in which it is looked for, with spaces between them.
        std::string_view homes = {};
    };

    Kind kind;
    std::string_view name;
    /// The group and the preferred version. Files are read whatever their version.
    std::string_view apiVersion;
    std::string_view plural;
    std::string_view shortName;
    bool namespaced;
    /// Throws BadValue.
    std::shared_ptr<const Object> (*decode)(Kind, const Document&);
    /// The verbs that the scheduler's role grants, with a subresource's as in "status:patch". The reader's role
    /// lists and watches every kind.
    std::string_view schedulerVerbs;
    Traits traits = {};

    /// Empty for the core group.
    std::string_view group() const;
    /// `apiVersion`, then the older ones.
    std::vector<std::string> apiVersions() const;
    /// A name that no other kind has: "Pod", but for an optional kind "PodGroup.scheduling.x-k8s.io".
    std::string uniqueName() const;
};

/// The rows of the table, in an order in which their objects can be created.
std::span<const KindInfo> allKinds();
const KindInfo& infoOf(Kind kind);
/// The kind's position in `allKinds`.
std::size_t rowOf(Kind kind);

inline bool isWorkload(Kind kind) {
    return infoOf(kind).traits.isWorkload;
}

/// Finds a kind by a document's `kind` and `apiVersion`. An empty `apiVersion` matches any group, though other groups
/// reuse these names, Longhorn's Node for one.
std::optional<Kind> kindNamed(std::string_view name, std::string_view apiVersion = {},
                              std::string_view objectName = {});

/// Finds a kind by what people and folders call it: "deploy", "Deployment", "deployments.apps", "storage-classes",
/// "pvcs". Without a group, the first row that fits wins.
std::optional<Kind> kindCalled(std::string_view word);

} // namespace schedscope
