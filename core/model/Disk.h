#pragma once

#include "model/Document.h"

namespace schedscope {

/// An in-tree volume source that scheduling cares about, inline in a pod or in a PersistentVolume.
struct Disk {
    enum class Type : std::uint8_t { AwsEbs, GcePd, AzureDisk, Cinder, Portworx, Iscsi, Rbd };

    struct TypeInfo {
        Type type;
        std::string_view field;
        std::string_view idField;
        /// The three names below are empty for a type that was not migrated to CSI.
        std::string_view inTreePlugin;
        std::string_view csiDriver;
        std::string_view csiZoneKey;
    };

    Type type = Type::AwsEbs;
    Symbol id;
    /// The name under which its CSI driver knows it.
    Symbol csiHandle;
    std::vector<Symbol> monitors;
    bool readOnly = false;
    /// Its name in the pod, if it is inline.
    Symbol volume;
    /// Why it has no CSI form, in upstream's words. Empty if it has one.
    Symbol fault;

    /// From a pod's volume or a PersistentVolume's spec. `zones` is the latter's zone label.
    static std::optional<Disk> read(const Document& source, std::string_view zones = {});
    static const TypeInfo* provisionedBy(std::string_view inTreePlugin);

    const TypeInfo& info() const;
    /// Whether one node cannot mount both disks.
    bool conflictsWith(const Disk& other) const;
    bool canConflict() const;
};

} // namespace schedscope
