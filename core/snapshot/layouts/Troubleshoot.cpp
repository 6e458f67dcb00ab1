// troubleshoot.sh support bundles: cluster-resources/KIND.json and cluster-resources/KIND/NAMESPACE.json.

#include "snapshot/layouts/Layout.h"

namespace schedscope {

std::optional<FileRole> layouts::troubleshoot(PathParts parts) {
    if (parts.back() == "cluster_version") {
        return FileRole{.use = FileRole::Use::Version};
    }
    const PathParts inner = partsAfter(parts, "cluster-resources");
    if (inner.empty()) {
        return std::nullopt;
    }
    // Deeper down are logs and custom resources. An errors file stands for a kind that was not collected.
    const bool isErrorList = inner.size() == 1 && inner.back().ends_with("-errors");
    return inner.size() > 2 || isErrorList ? FileRole::skip()
                                           : FileRole::listOf(inner.front(), inner.size() == 2 ? inner.back() : "");
}

std::optional<Version> versionIn(const Document& document) {
    return Version::parse(document["info"]["gitVersion"].text(document["string"].text()));
}

} // namespace schedscope
