#include "model/Release.h"
#include "model/FeatureGates.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <vector>

namespace schedscope {
namespace {

constexpr Version newestPatches[] = {{1, 30, 14}, {1, 31, 14}, {1, 32, 13}, {1, 33, 13},
                                     {1, 34, 9},  {1, 35, 6},  {1, 36, 3},  {1, 37, 3}};

struct Change {
    bool Release::*behaviour;
    Version since;
    std::vector<Version> backports = {};
    /// The first release that behaves as before again.
    std::optional<Version> until = {};
};

/// What no gate controls. FeatureGates.cpp has the rest.
const Change changes[] = {
    {&Release::inTreeLimitPluginsRemoved, {1, 31, 0}},
    {&Release::localVolumesDoNotNarrow, {1, 31, 3}, {{1, 30, 7}}},
    {&Release::victimsResorted, {1, 31, 3}, {{1, 30, 7}}},
    {&Release::attachmentsCount, {1, 31, 8}, {{1, 30, 12}}},
    {&Release::nonZeroCountsSidecars, {1, 32, 0}},
    {&Release::narrowingHasReason, {1, 32, 0}},
    {&Release::limitsOnlyFromCsiNode, {1, 32, 0}},
    {&Release::balanceSkipsBestEffort, {1, 33, 0}},
    {&Release::extenderNodesLosePods, {1, 33, 0}},
    {&Release::volumeAffinityReworded, {1, 33, 0}},
    {&Release::allNeedsOneDevice, {1, 33, 0}},
    {&Release::allMayBacktrack, {1, 33, 0}},
    {&Release::sidecarHostPorts, {1, 33, 6}},
    {&Release::fitScoreIgnoresPodLevel, {1, 34, 0}},
    {&Release::oversizeIsUnresolvable, {1, 34, 0}},
    {&Release::singlePodClaimReworded, {1, 34, 0}},
    {&Release::namespaceSelectorMeetsNoLabels, {1, 34, 0}, {}, Version{1, 37, 0}},
    {&Release::adminTakesDeviceOnce, {1, 34, 0}},
    {&Release::allReturnsItsDevices, {1, 34, 0}},
    {&Release::taintReasonIsGeneric, {1, 34, 2}},
    {&Release::deviceScore, {1, 35, 0}},
    {&Release::taintRulesHaveGate, {1, 35, 0}},
    {&Release::allocatorSkipsBadPools, {1, 35, 0}},
    {&Release::countersReachEveryNode, {1, 35, 0}, {}, Version{1, 37, 0}},
    {&Release::balanceScoresChange, {1, 36, 0}},
    {&Release::imageVolumesScore, {1, 36, 0}},
    {&Release::hostNetworkUsersIsFeature, {1, 36, 0}},
    {&Release::groupsHaveOneCycle, {1, 36, 0}},
    {&Release::portworxAlwaysCounts, {1, 36, 0}},
    {&Release::driverCheckIsOptIn, {1, 36, 0}},
    {&Release::deviceTimeoutIsError, {1, 36, 0}},
    {&Release::allKeepsItsAlternative, {1, 36, 0}},
    {&Release::resizeComparesSums, {1, 37, 0}},
    {&Release::imageVolumesRaiseCeiling, {1, 37, 0}},
    {&Release::nodeNameComesFirst, {1, 37, 0}},
    {&Release::preemptionTellsSuccess, {1, 37, 0}},
    {&Release::gatedNominationsHold, {1, 37, 0}},
    {&Release::gangsNeedNoOwnGate, {1, 37, 0}},
    {&Release::groupsPreemptAsOne, {1, 37, 0}},
    {&Release::gangMinimumMayChange, {1, 37, 0}},
    {&Release::devicePostFilterIsQuiet, {1, 37, 0}},
    {&Release::distinctAmongAllDevices, {1, 37, 0}},
    {&Release::countersKnowTheirDriver, {1, 37, 0}},
    {&Release::sharesHoldCounters, {1, 37, 0}},
    {&Release::allIgnoresUsedCapacity, {1, 37, 0}},
    {&Release::selectorErrorNamesDevice, {1, 37, 0}},
    {&Release::firstBrokenBudgetEndsCharge, {1, 37, 0}},
    {&Release::bindMountOptionsAreFeature, {1, 37, 0}},
    {&Release::taintRuleNeedsSelector, {1, 37, 1}},
    {&Release::deviceLimitNamesRequest, {1, 37, 1}},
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
        const auto isPortedTo = [&](Version port) { return sameMinor(version, port) && version >= port; };
        release.*change.behaviour = (version >= change.since || std::ranges::any_of(change.backports, isPortedTo)) &&
                                    (!change.until || version < *change.until);
    }
    setDefaultGates(release);
    return release;
}

Release Release::newest() {
    return nearest(modelled().back());
}

std::span<const Version> Release::modelled() {
    return newestPatches;
}

} // namespace schedscope
