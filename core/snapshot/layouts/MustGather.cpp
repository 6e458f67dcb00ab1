// OpenShift must-gather: cluster-scoped-resources/GROUP/KIND/NAME.yaml and namespaces/NAMESPACE/GROUP/KIND.yaml.

#include "snapshot/layouts/Layout.h"

namespace schedscope {

std::optional<FileRole> layouts::mustGather(PathParts parts) {
    if (const PathParts inner = partsAfter(parts, "cluster-scoped-resources"); inner.size() >= 2) {
        // Its objects name their kinds, and other groups have a `nodes` too.
        return kindCalled(inner[1]) ? FileRole{.podScope = FileRole::PodScope::SomeNamespaces} : FileRole::skip();
    }
    const PathParts inner = partsAfter(parts, "namespaces");
    if (inner.size() == 3 && inner[1] == "core" && kindCalled(inner[2])) {
        return FileRole::listOf(inner[2], inner[0]);
    }
    const bool isLog = inner.size() > 5 && inner[1] == "pods" && inner[inner.size() - 2] == "logs";
    return isLog ? std::optional(FileRole::skip()) : std::nullopt;
}

} // namespace schedscope
