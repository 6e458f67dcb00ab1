#include "model/Kind.h"

#include "model/Strings.h"

#include <algorithm>

namespace schedscope {
namespace {

std::string_view groupOf(std::string_view apiVersion) {
    const auto slash = apiVersion.find('/');
    return slash == std::string_view::npos ? "" : apiVersion.substr(0, slash);
}

bool isServedBy(const KindInfo& info, std::string_view group) {
    return group == info.group() || (!group.empty() && group == info.traits.otherGroup);
}

/// `qualifier` follows a resource's first dot: GROUP, or VERSION.GROUP.
bool isQualifiedBy(const KindInfo& info, std::string_view qualifier) {
    const auto dot = qualifier.find('.');
    const auto isThatVersion = [&](std::string_view apiVersion) {
        return apiVersion.substr(apiVersion.find('/') + 1) == qualifier.substr(0, dot);
    };
    return isServedBy(info, qualifier) ||
           (dot != std::string_view::npos && isServedBy(info, qualifier.substr(dot + 1)) &&
            std::ranges::any_of(info.apiVersions(), isThatVersion));
}

} // namespace

std::string_view KindInfo::group() const {
    return groupOf(apiVersion);
}

std::vector<std::string> KindInfo::apiVersions() const {
    std::vector<std::string> all = {std::string(apiVersion)};
    for (const std::string_view version : split(traits.olderVersions, ' ')) {
        all.push_back(std::string(group()) + '/' + std::string(version));
    }
    return all;
}

std::string KindInfo::uniqueName() const {
    return traits.isOptional && !group().empty() ? std::string(name) + '.' + std::string(group()) : std::string(name);
}

std::size_t rowOf(Kind kind) {
    return static_cast<std::size_t>(&infoOf(kind) - allKinds().data());
}

std::optional<Kind> kindNamed(std::string_view name, std::string_view apiVersion, std::string_view objectName) {
    for (const KindInfo& info : allKinds()) {
        if (info.name == name && (info.traits.onlyName.empty() || info.traits.onlyName == objectName) &&
            (apiVersion.empty() || isServedBy(info, groupOf(apiVersion)))) {
            return info.kind;
        }
    }
    return std::nullopt;
}

std::optional<Kind> kindCalled(std::string_view word) {
    const auto dot = word.find('.');
    std::string name = lowercased(word.substr(0, dot));
    std::erase(name, '-');
    for (const KindInfo& info : allKinds()) {
        const bool isShort =
            !info.shortName.empty() && (name == info.shortName || name == std::string(info.shortName) + 's');
        if (info.traits.onlyName.empty() && (name == info.plural || isShort || equalsIgnoringCase(name, info.name)) &&
            (dot == std::string_view::npos || isQualifiedBy(info, word.substr(dot + 1)))) {
            return info.kind;
        }
    }
    return std::nullopt;
}

} // namespace schedscope
