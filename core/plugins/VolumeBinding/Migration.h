#pragma once

#include "model/Release.h"
#include "model/Storage.h"

/// In-tree volumes that a CSI driver now serves.
namespace schedscope::plugins {

/// The zones of a label such as "a__b".
std::vector<Symbol> zonesOf(const Symbol& label);

bool listsAsMigrated(const CsiNode* csiNode, const Disk::TypeInfo& type, const Release& release);

/// The volume's node affinity with its zones under the CSI driver's own label.
std::optional<NodeSelector> affinityAfterMigration(const PersistentVolume& volume);

} // namespace schedscope::plugins
