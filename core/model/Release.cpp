#include "model/Release.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <vector>

namespace schedscope {
namespace {

constexpr Version newestPatches[] = {{1, 30, 14}, {1, 31, 14}, {1, 32, 13}, {1, 33, 13}, {1, 34, 9}, {1, 35, 6}};

struct Change {
    bool Release::*behaviour;
    Version since;
    std::vector<Version> backports = {};
};

const Change changes[] = {
    {&Release::inTreeLimitPluginsRemoved, {1, 31, 0}},
    {&Release::portworxMigrated, {1, 31, 0}},
    {&Release::mergesAffinityLabelKeys, {1, 31, 0}},
    {&Release::localVolumesDoNotNarrow, {1, 31, 3}, {{1, 30, 7}}},
    {&Release::victimsResorted, {1, 31, 3}, {{1, 30, 7}}},
    {&Release::attachmentsCount, {1, 31, 8}, {{1, 30, 12}}},
    {&Release::nonZeroCountsSidecars, {1, 32, 0}},
    {&Release::narrowingHasReason, {1, 32, 0}},
    {&Release::limitsOnlyFromCsiNode, {1, 32, 0}},
    {&Release::inPlaceResize, {1, 33, 0}},
    {&Release::balanceSkipsBestEffort, {1, 33, 0}},
    {&Release::extenderNodesLosePods, {1, 33, 0}},
    {&Release::volumeAffinityReworded, {1, 33, 0}},
    {&Release::sidecarHostPorts, {1, 33, 6}},
    {&Release::podLevelResources, {1, 34, 0}},
    {&Release::fitScoreIgnoresPodLevel, {1, 34, 0}},
    {&Release::oversizeIsUnresolvable, {1, 34, 0}},
    {&Release::singlePodClaimReworded, {1, 34, 0}},
    {&Release::volumeAttributesClass, {1, 34, 0}},
    {&Release::dynamicResources, {1, 34, 0}},
    {&Release::mergesSpreadLabelKeys, {1, 34, 0}},
    {&Release::namespaceSelectorMeetsNoLabels, {1, 34, 0}},
    {&Release::taintReasonIsGeneric, {1, 34, 2}},
    {&Release::nominatesBeforePreBind, {1, 35, 0}},
    {&Release::copiesTopologyLabels, {1, 35, 0}},
    {&Release::deviceScore, {1, 35, 0}},
    {&Release::allocatorSkipsBadPools, {1, 35, 0}},
};

bool sameMinor(Version a, Version b) {
    return a.majorNumber == b.majorNumber && a.minorNumber == b.minorNumber;
}

} // namespace

std::optional<Version> Version::parse(std::string_view text) {
    static const RE2 pattern(R"(v?(\d{1,4})\.(\d{1,4})(?:\.(\d{1,4}))?(?:[-+].*)?)");
    Version version;
    std::string patch;
    if (!RE2::FullMatch(text, pattern, &version.majorNumber, &version.minorNumber, &patch)) {
        return std::nullopt;
    }
    if (!patch.empty()) {
        version.patchNumber = std::stoi(patch);
        return version;
    }
    const auto* known = std::ranges::find_if(newestPatches, [&](Version each) { return sameMinor(each, version); });
    return known == std::end(newestPatches) ? version : *known;
}

std::string Version::str() const {
    return fmt::format("{}.{}.{}", majorNumber, minorNumber, patchNumber);
}

Release Release::nearest(Version version) {
    if (version < Version{1, modelled().front().minorNumber, 0}) {
        version = {1, modelled().front().minorNumber, 0};
    } else if (version > modelled().back() && !sameMinor(version, modelled().back())) {
        version = modelled().back();
    }
    Release release{version};
    for (const Change& change : changes) {
        release.*change.behaviour = version >= change.since || std::ranges::any_of(change.backports, [&](Version port) {
                                        return sameMinor(version, port) && version >= port;
                                    });
    }
    return release;
}

Release Release::newest() {
    return nearest(modelled().back());
}

std::span<const Version> Release::modelled() {
    return newestPatches;
}

} // namespace schedscope
