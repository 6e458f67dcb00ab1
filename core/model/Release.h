#pragma once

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

/// Everything that differs between releases. Code asks for a behaviour here and never compares versions.
struct Release {
    Version version;

    // Requests
    bool nonZeroCountsSidecars = false;
    bool inPlaceResize = false;
    bool podLevelResources = false;
    bool fitScoreIgnoresPodLevel = false;
    bool oversizeIsUnresolvable = false;
    bool balanceSkipsBestEffort = false;

    // Other filters, and preemption
    bool sidecarHostPorts = false;
    bool taintReasonIsGeneric = false;
    bool narrowingHasReason = false;
    bool victimsResorted = false;
    bool namespaceSelectorMeetsNoLabels = false;
    bool extenderNodesLosePods = false;

    // The binding cycle
    bool nominatesBeforePreBind = false;

    // Volumes
    bool inTreeLimitPluginsRemoved = false;
    bool localVolumesDoNotNarrow = false;
    bool attachmentsCount = false;
    bool limitsOnlyFromCsiNode = false;
    bool portworxMigrated = false;
    bool volumeAffinityReworded = false;
    bool singlePodClaimReworded = false;
    bool volumeAttributesClass = false;

    // Devices
    bool dynamicResources = false;
    bool deviceScore = false;
    bool allocatorSkipsBadPools = false;

    // The API server
    bool mergesAffinityLabelKeys = false;
    bool mergesSpreadLabelKeys = false;
    bool copiesTopologyLabels = false;

    /// The release itself, or the nearest modelled one.
    static Release nearest(Version version);
    static Release newest();
    /// The newest known patch of each modelled release, oldest first.
    static std::span<const Version> modelled();
};

} // namespace schedscope
