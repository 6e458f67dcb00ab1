#include "snapshot/layouts/Layout.h"

#include "model/Fields.h"
#include "model/Strings.h"

namespace schedscope {
namespace {

/// The first to know a path decides.
constexpr std::optional<FileRole> (*knownLayouts[])(PathParts) = {
    layouts::troubleshoot, layouts::rancher, layouts::velero, layouts::mustGather, layouts::insights,
};

constexpr std::string_view objectExtensions[] = {"json", "jsonl", "ndjson", "yaml", "yml"};

/// Any other folder, `kubectl cluster-info dump`'s among them: the file's name or its folder's may name a kind.
FileRole plainFolder(PathParts parts) {
    FileRole role{.kind = kindCalled(parts.back())};
    if (!role.kind && parts.size() > 1) {
        role.kind = kindCalled(parts[parts.size() - 2]);
    }
    return role;
}

FileRole roleInLayouts(PathParts parts) {
    for (const auto layout : knownLayouts) {
        if (auto role = layout(parts)) {
            role->isOfKnownLayout = true;
            return std::move(*role);
        }
    }
    return plainFolder(parts);
}

} // namespace

FileRole FileRole::listOf(std::string_view word, std::string_view ns) {
    // One ConfigMap is read, and it is found by its name. Custom resources say what they are.
    if (word == "configmaps" || (word == "custom-resources" && kindCalled(ns))) {
        return {};
    }
    const auto kind = kindCalled(word);
    return kind ? FileRole{.kind = kind,
                           .listsWholeKind = true,
                           .podNamespace = std::string(kind == Kind::Pod ? ns : "")}
                : skip();
}

PathParts partsAfter(PathParts parts, std::string_view folder) {
    const auto found = std::find(parts.rbegin() + 1, parts.rend(), folder);
    return found == parts.rend() ? PathParts() : PathParts(found.base(), parts.end());
}

FileRole roleOf(std::string_view path) {
    std::vector<std::string_view> parts = split(path, '/');
    // macOS adds a `._` twin for each file that it packs.
    if (parts.empty() || parts.back().starts_with("._") || contains(parts, ".git")) {
        return FileRole::skip();
    }
    const auto dot = parts.back().rfind('.');
    const std::string extension = dot == std::string_view::npos ? "" : lowercased(parts.back().substr(dot + 1));
    parts.back() = parts.back().substr(0, dot);
    FileRole role = roleInLayouts(parts);
    if (!contains(objectExtensions, extension) && role.use != FileRole::Use::Skip) {
        role.use = FileRole::Use::ObjectsIfDump;
    }
    return role;
}

bool isBundleExtra(std::string_view path, bool isInKnownLayout) {
    constexpr std::string_view extras[] = {"timestamp", "version", "event-filter.html"};
    const std::string_view name = path.substr(path.rfind('/') + 1);
    // `kubectl cluster-info dump` writes a plain folder, with a logs.txt for each pod.
    return name == "logs.txt" || (isInKnownLayout && (name.ends_with(".log") || contains(extras, name)));
}

} // namespace schedscope
