#pragma once

#include "model/Disk.h"
#include "model/Object.h"
#include "model/Quantity.h"
#include "model/Selector.h"

namespace schedscope {

/// What a claim asks for and a volume offers.
struct VolumeTraits {
    Symbol storageClass;
    Symbol attributesClass;
    std::vector<Symbol> accessModes;
    bool isBlock = false;
};

struct VolumeClaim : Object, VolumeTraits {
    static constexpr std::string_view betaClassAnnotation = "volume.beta.kubernetes.io/storage-class";
    static constexpr Kind ownKind = Kind::PersistentVolumeClaim;
    static constexpr std::string_view provisionerAnnotation = "volume.kubernetes.io/storage-provisioner";
    static constexpr std::string_view selectedNodeAnnotation = "volume.kubernetes.io/selected-node";
    static constexpr std::string_view bindCompletedAnnotation = "pv.kubernetes.io/bind-completed";
    explicit VolumeClaim(const Document& source);

    Symbol volumeName;
    std::optional<Symbol> selectedNode;
    std::optional<Quantity> request;
    LabelSelector selector;
    bool isBound = false;
    bool isLost = false;
};

/// The index key is the storage class.
struct PersistentVolume : Object, VolumeTraits {
    static constexpr std::string_view boundByControllerAnnotation = "pv.kubernetes.io/bound-by-controller";
    static constexpr Kind ownKind = Kind::PersistentVolume;
    explicit PersistentVolume(const Document& source);

    Quantity capacity;
    std::optional<NodeSelector> nodeAffinity;
    /// The CSI driver and the volume's handle.
    std::optional<SymbolPair> csi;
    std::optional<Disk> disk;
    std::optional<SymbolPair> claim;
    std::string_view claimUid;
    bool isAvailable = false;

    bool isReservedFor(const VolumeClaim& candidate) const;
};

struct StorageClass : Object {
    static constexpr Kind ownKind = Kind::StorageClass;
    explicit StorageClass(const Document& source);

    Symbol provisioner;
    std::optional<NodeSelector> allowedTopologies;
    bool waitsForConsumer = false;
};

struct CsiNode : Object {
    static constexpr std::string_view migratedPluginsAnnotation = "storage.alpha.kubernetes.io/migrated-plugins";
    static constexpr Kind ownKind = Kind::CSINode;
    explicit CsiNode(const Document& source);

    std::vector<std::pair<Symbol, std::int64_t>> limits;
    std::vector<Symbol> drivers;
    std::vector<Symbol> migratedPlugins;
};

struct CsiDriver : Object {
    static constexpr Kind ownKind = Kind::CSIDriver;
    explicit CsiDriver(const Document& source);

    bool reportsCapacity = false;
    bool mustBeInstalled = false;
};

/// The index key is the storage class.
struct StorageCapacity : Object {
    static constexpr Kind ownKind = Kind::CSIStorageCapacity;
    explicit StorageCapacity(const Document& source);

    LabelSelector topology;
    std::optional<Quantity> largestVolume;
    Quantity capacity;
};

/// The index key is the node's name.
struct VolumeAttachment : Object {
    static constexpr Kind ownKind = Kind::VolumeAttachment;
    explicit VolumeAttachment(const Document& source);

    Symbol attacher;
    Symbol volumeName;
};

} // namespace schedscope
