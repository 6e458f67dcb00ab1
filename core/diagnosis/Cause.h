#pragma once

#include "model/Object.h"

namespace schedscope {

/// The names are a contract: docs/causes.md lists them.
enum class CauseCode : std::uint8_t {
    // Controller
    Suspended,
    WaitsForPredecessor,
    NoNodeWanted,
    // Admission
    QuotaExceeded,
    QuotaNeedsResources,
    LimitRange,
    PriorityClassMissing,
    ServiceAccountMissing,
    CreateRefused,
    // Queue
    Gated,
    Queued,
    GangIncomplete,
    SchedulerAbsent,
    // Nodes
    NoNodes,
    Cordoned,
    NodeNotReady,
    NodePressure,
    NodeUninitialized,
    Taint,
    NodeSelector,
    NodeAffinity,
    // Room
    TooLarge,
    NoRoom,
    ResourceNotOffered,
    PodLimit,
    HostPort,
    Devices,
    // Other pods
    PodAffinity,
    PodAntiAffinity,
    Spread,
    RolloutDeadlock,
    // Claims
    ClaimMissing,
    StorageClassMissing,
    NoDefaultStorageClass,
    NoVolume,
    VolumeTooSmall,
    VolumeAccessMode,
    VolumeSelector,
    VolumeTaken,
    NotProvisioned,
    // Volumes
    VolumeElsewhere,
    VolumeInUse,
    AttachLimit,
    StorageCapacity,
    // Other rules
    Extender,
    OtherPlugin,
    // Not stuck here
    Fits,
    Preempting,
    NotStarting,
};

std::string_view nameOf(CauseCode code);

/// The real remedy, where it cannot be tried on a copy of the cluster.
struct UntriedRemedy {
    Text title;
    /// For a shell.
    std::vector<std::string> commands = {};
};

/// Why a pod or a workload is where it is, followed to its root.
struct Cause {
    struct Link {
        /// As `referenceTo` gives it.
        std::string object;
        Text fact;
    };

    struct NearMiss {
        std::string written;
        std::string offered;
    };

    CauseCode code = CauseCode::Fits;
    /// One sentence of at most 100 characters, apart from the names in it.
    Text headline;
    /// The resource that is short, if one is.
    Symbol resource = {};
    /// Short sentences, the weightiest first.
    std::vector<Text> notes = {};
    /// Leads to the root.
    std::vector<Link> chain = {};
    std::vector<UntriedRemedy> advice = {};
    /// Equal for workloads that one and the same thing holds back. Empty where it is the workload's own doing.
    std::string root = {};
    /// Something that the pod names was nearly right.
    std::optional<NearMiss> nearMiss = {};
    /// An autoscaler brings a node that takes the pod. The code says why no present one does.
    bool awaitsNode = false;

    /// An empty sentence is passed over.
    Cause& note(Text sentence);
    Cause& link(std::string object, Text fact);
    Cause& link(const Object& object, Text fact);
    Cause& advise(Text title, std::vector<std::string> commands = {});
    Cause& rootedIn(std::string shared);
    /// Takes the chain and the advice of a cause that lies behind this one.
    Cause& follow(const Cause& behind);
};

/// "shop/deployment/web", or "node/worker-1".
std::string referenceTo(const Object& object);
std::string referenceTo(Kind kind, const Symbol& ns, const Symbol& name);

/// Somebody else's message on one line, cut to fit into a headline.
std::string abridged(std::string_view message, std::size_t most = 55);

} // namespace schedscope
