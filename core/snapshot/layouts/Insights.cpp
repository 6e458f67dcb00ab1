// OpenShift Insights archives: config/node/NAME.json and config/pod/NAMESPACE/NAME.json, with only some pods.

#include "snapshot/layouts/Layout.h"

namespace schedscope {

std::optional<FileRole> layouts::insights(PathParts parts) {
    const PathParts inner = partsAfter(parts, "config");
    if (inner.size() == 2 && inner[0] == "node") {
        return FileRole{.kind = Kind::Node};
    }
    if (inner.size() == 3 && inner[0] == "pod") {
        return FileRole{.kind = Kind::Pod, .podScope = FileRole::PodScope::Sample};
    }
    return inner.size() == 3 && inner[0] == "pdbs" ? std::optional(FileRole{.kind = Kind::PodDisruptionBudget})
                                                   : std::nullopt;
}

} // namespace schedscope
