// Velero backups: resources/KIND[.GROUP]/[VERSION/]cluster/NAME.json and .../namespaces/NAMESPACE/NAME.json.

#include "snapshot/layouts/Layout.h"

namespace schedscope {

std::optional<FileRole> layouts::velero(PathParts parts) {
    const PathParts inner = partsAfter(parts, "resources");
    const std::size_t size = inner.size();
    const bool isClusterScoped = (size == 3 || size == 4) && inner[size - 2] == "cluster";
    const bool isNamespaced = (size == 4 || size == 5) && inner[size - 3] == "namespaces";
    if (!isClusterScoped && !isNamespaced) {
        return std::nullopt;
    }
    // Beside the preferred version, a backup may hold the same object in older ones.
    const bool isOlderVersion = size == (isNamespaced ? 5 : 4) && !inner[1].ends_with("-preferredversion");
    return isOlderVersion ? FileRole::skip() : FileRole::listOf(inner.front());
}

} // namespace schedscope
