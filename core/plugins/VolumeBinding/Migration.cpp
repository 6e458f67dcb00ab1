#include "plugins/VolumeBinding/Migration.h"

#include "model/Fields.h"
#include "model/Names.h"

#include <absl/strings/str_split.h>

namespace schedscope::plugins {
namespace {

/// Says whether any requirement had that key.
bool renameKey(NodeSelector& selector, const Symbol& from, const Symbol& to) {
    bool found = false;
    for (NodeSelectorTerm& term : selector.terms) {
        for (Requirement& requirement : term.labels) {
            if (requirement.key == from) {
                requirement.key = to;
                found = true;
            }
        }
    }
    return found;
}

} // namespace

std::vector<Symbol> zonesOf(const Symbol& label) {
    const std::vector<std::string> parts = absl::StrSplit(label.str(), "__");
    return {parts.begin(), parts.end()};
}

bool listsAsMigrated(const CsiNode* csiNode, const Disk::TypeInfo& type, const Release& release) {
    return csiNode != nullptr && contains(csiNode->migratedPlugins, type.inTreePlugin) &&
           (type.type != Disk::Type::Portworx || release.portworxMigrated);
}

std::optional<NodeSelector> affinityAfterMigration(const PersistentVolume& volume) {
    if (!volume.disk || volume.disk->info().csiZoneKey.empty()) {
        return volume.nodeAffinity;
    }
    const Symbol csiKey(volume.disk->info().csiZoneKey);
    NodeSelector affinity = volume.nodeAffinity.value_or(NodeSelector{{{}}});
    if (renameKey(affinity, names::zone, csiKey)) {
        return affinity;
    }
    const bool namedBetaZone = renameKey(affinity, names::betaZone, csiKey);
    const Symbol* stableLabel = namedBetaZone ? nullptr : volume.labels.find(names::zone);
    const Symbol* label = namedBetaZone || stableLabel != nullptr ? stableLabel : volume.labels.find(names::betaZone);
    if (label != nullptr) {
        for (NodeSelectorTerm& term : affinity.terms) {
            term.labels.push_back({csiKey, Requirement::Operator::In, zonesOf(*label)});
        }
    } else if (!namedBetaZone) {
        return volume.nodeAffinity;
    }
    if (stableLabel == nullptr) {
        renameKey(affinity, names::betaRegion, names::region);
    }
    return affinity;
}

} // namespace schedscope::plugins
