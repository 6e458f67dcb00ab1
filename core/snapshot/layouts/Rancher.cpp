// Rancher support bundles: yamls/cluster/[GROUP/]VERSION/KIND.yaml and
// yamls/namespaced/NAMESPACE/[GROUP/]VERSION/KIND.yaml.

#include "snapshot/layouts/Layout.h"

namespace schedscope {

std::optional<FileRole> layouts::rancher(PathParts parts) {
    const PathParts inner = partsAfter(parts, "yamls");
    const std::size_t scopeSize = !inner.empty() && inner[0] == "namespaced" ? 2 : 1;
    if (inner.size() < scopeSize + 2 || (scopeSize == 1 && inner[0] != "cluster")) {
        return std::nullopt;
    }
    // The group tells Kubernetes' nodes from Longhorn's and the metrics server's. Longhorn's own bundles
    // put the former under "kubernetes".
    std::string word(inner.back());
    if (const std::string_view group = inner[scopeSize]; inner.size() > scopeSize + 2 && group != "kubernetes") {
        word += '.' + std::string(group);
    }
    FileRole role = FileRole::listOf(word, scopeSize == 2 ? inner[1] : "");
    role.nullIsSpelledOut = true;
    return role;
}

} // namespace schedscope
