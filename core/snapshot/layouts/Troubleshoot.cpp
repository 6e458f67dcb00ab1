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
    const Document& info = document.has("info") ? document["info"] : document;
    const auto own = Version::parse(info["gitVersion"].text(document["string"].text()));
    const auto emulated =
        Version::parse(std::string(info["emulationMajor"].text()) + '.' + std::string(info["emulationMinor"].text()));
    // A server that emulates nothing names its own release there, without the patch.
    return emulated && (!own || emulated->minorNumber != own->minorNumber) ? emulated : own;
}

} // namespace schedscope
