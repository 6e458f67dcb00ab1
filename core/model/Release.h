#pragma once

#include <bitset>
#include <compare>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace schedscope {

struct Version {
    int majorNumber = 1;
    int minorNumber = 0;
    int patchNumber = 0;

    /// Accepts "1.34", "1.34.3" and "v1.34.3-eks-1". Without a patch it takes the newest modelled one.
    static std::optional<Version> parse(std::string_view text);
    std::string str() const;

    auto operator<=>(const Version&) const = default;
};

/// Everything that differs between releases, or with a feature gate. Code asks for a behaviour here and never compares
/// versions.
struct Release {
    Version version;
    /// The rows of the table of gates that were set or assumed, if only to their default.
    std::bitset<64> setGates = {};

    // Requests and scores
    bool nonZeroCountsSidecars = false;
    bool inPlaceResize = false;
    bool podLevelResources = false;
    bool podLevelResize = false;
    bool resizeComparesSums = false;
    bool fitScoreIgnoresPodLevel = false;
    bool oversizeIsUnresolvable = false;
    bool balanceSkipsBestEffort = false;
    bool balanceScoresChange = false;
    bool imageVolumesScore = false;
    bool imageVolumesRaiseCeiling = false;

    // Other filters, and preemption
    bool sidecarHostPorts = false;
    bool taintReasonIsGeneric = false;
    bool tolerationsCompare = false;
    bool declaredFeatures = false;
    bool hostNetworkUsersIsFeature = false;
    bool bindMountOptionsAreFeature = false;
    bool nodeNameComesFirst = false;
    bool narrowingHasReason = false;
    bool victimsResorted = false;
    bool firstBrokenBudgetEndsCharge = false;
    bool preemptionTellsSuccess = false;
    bool gatedNominationsHold = false;
    bool namespaceSelectorMeetsNoLabels = false;
    bool extenderNodesLosePods = false;

    // The binding cycle, and gangs
    bool nominatesBeforePreBind = false;
    bool podGroups = false;
    bool gangScheduling = false;
    bool gangsNeedNoOwnGate = false;
    bool groupsHaveOneCycle = false;
    bool groupsPreemptAsOne = false;
    bool gangMinimumMayChange = false;

    // Volumes
    bool inTreeLimitPluginsRemoved = false;
    bool localVolumesDoNotNarrow = false;
    bool attachmentsCount = false;
    bool limitsOnlyFromCsiNode = false;
    bool portworxMigrated = false;
    bool portworxAlwaysCounts = false;
    bool volumeAffinityReworded = false;
    bool singlePodClaimReworded = false;
    bool volumeAttributesClass = false;
    bool checksDriverInstalled = false;
    bool driverCheckIsOptIn = false;
    bool storageCapacityScore = false;

    // Devices
    bool dynamicResources = false;
    bool deviceAdminAccess = false;
    bool deviceAlternatives = false;
    bool deviceScore = false;
    bool deviceTaints = false;
    bool deviceTaintRules = false;
    bool taintRulesHaveGate = false;
    bool devicePartitions = false;
    bool deviceSharing = false;
    bool deviceExtendedResources = false;
    bool deviceBinding = false;
    bool deviceStatus = false;
    bool deviceFilterTimeout = false;
    bool deviceTimeoutIsError = false;
    bool devicePostFilterIsQuiet = false;
    bool allNeedsOneDevice = false;
    bool allMayBacktrack = false;
    bool allReturnsItsDevices = false;
    bool deviceLimitNamesRequest = false;
    bool adminTakesDeviceOnce = false;
    bool allocatorSkipsBadPools = false;
    bool allKeepsItsAlternative = false;
    bool distinctAmongAllDevices = false;
    bool countersKnowTheirDriver = false;
    bool countersReachEveryNode = false;
    bool sharesHoldCounters = false;
    bool allIgnoresUsedCapacity = false;
    bool selectorErrorNamesDevice = false;
    bool taintRuleNeedsSelector = false;

    // The API server
    bool mergesAffinityLabelKeys = false;
    bool mergesSpreadLabelKeys = false;
    bool copiesTopologyLabels = false;
    bool podLevelDefaultsComeLast = false;

    /// The release itself, or the nearest modelled one, with its default gates.
    static Release nearest(Version version);
    static Release newest();
    /// The newest known patch of each modelled release, oldest first.
    static std::span<const Version> modelled();

    bool operator==(const Release&) const = default;
};

} // namespace schedscope
