#include "model/FeatureGates.h"

#include "model/Fields.h"
#include "model/Strings.h"

#include <absl/strings/numbers.h>

namespace schedscope {
namespace {

constexpr int never = FeatureGate::never;
constexpr std::string_view dra = "DynamicResourceAllocation";

/// A gate comes after those that it needs. Releases before 1.30 are given as 30.
constexpr FeatureGate gateTable[] = {
    {"SidecarContainers", nullptr, 30, 30, 33, 37},
    {"InPlacePodVerticalScaling", &Release::inPlaceResize, 30, 33, 35},
    {"PodLevelResources", &Release::podLevelResources, 32, 34},
    {"PodLevelResourcesFixDefaulting", &Release::podLevelDefaultsComeLast, 37, 37, never, never, "PodLevelResources"},
    {"NodeDeclaredFeatures", &Release::declaredFeatures, 35, 36, 37},
    {"InPlacePodLevelResourcesVerticalScaling", &Release::podLevelResize, 35, 36, never, never,
     "InPlacePodVerticalScaling PodLevelResources NodeDeclaredFeatures"},
    {"TaintTolerationComparisonOperators", &Release::tolerationsCompare, 35},
    {"NodeInclusionPolicyInPodTopologySpread", nullptr, 30, 30, 33},
    {"MatchLabelKeysInPodTopologySpread", nullptr, 30, 30},
    {"MatchLabelKeysInPodTopologySpreadSelectorMerge", &Release::mergesSpreadLabelKeys, 34, 34},
    {"MatchLabelKeysInPodAffinity", &Release::mergesAffinityLabelKeys, 30, 31, 33},
    {"PodTopologyLabelsAdmission", &Release::copiesTopologyLabels, 33, 35},
    {"NominatedNodeNameForExpectation", &Release::nominatesBeforePreBind, 34, 35},

    {"GenericWorkload", &Release::podGroups, 35},
    {"GangScheduling", &Release::gangScheduling, 35, never, never, 37, "GenericWorkload"},
    {"WorkloadAwarePreemption", nullptr, 36, never, never, 37, "GangScheduling"},
    {"TopologyAwareWorkloadScheduling", nullptr, 36, never, never, never, "GenericWorkload"},
    {"CompositePodGroup", nullptr, 37},
    {"PodGroupPreemptionPolicy", nullptr, 37},

    {"CSIMigrationPortworx", &Release::portworxMigrated, 30, 31, 33, 36},
    {"VolumeAttributesClass", &Release::volumeAttributesClass, 30, 34, 36},
    {"VolumeLimitScaling", &Release::checksDriverInstalled, 35, 37},
    {"VolumeCapacityPriority", nullptr, 30, never, never, 33},
    {"StorageCapacityScoring", &Release::storageCapacityScore, 33, 37},

    // Before 1.32 it meant another design, with other objects.
    {dra, nullptr, 30, never, never, 32},
    {dra, &Release::dynamicResources, 32, 34, 35},
    {"DRAAdminAccess", &Release::deviceAdminAccess, 32, 34, 36, never, dra},
    {"DRAPrioritizedList", &Release::deviceAlternatives, 33, 34, 37, never, dra},
    {"DRADeviceTaints", &Release::deviceTaints, 33, 36, never, never, dra},
    {"DRADeviceTaintRules", &Release::deviceTaintRules, 35, 37, never, never, "DRADeviceTaints"},
    {"DRAPartitionableDevices", &Release::devicePartitions, 33, 36, never, never, dra},
    {"DRAConsumableCapacity", &Release::deviceSharing, 34, 36, never, never, dra},
    {"DRAExtendedResource", &Release::deviceExtendedResources, 34, 36, 37, never, dra},
    {"DRAResourceClaimDeviceStatus", &Release::deviceStatus, 32, 33, 37},
    {"DRADeviceBindingConditions", &Release::deviceBinding, 34, 36, never, never,
     "DynamicResourceAllocation DRAResourceClaimDeviceStatus"},
    {"DRASchedulerFilterTimeout", &Release::deviceFilterTimeout, 34, 34},
    {"DRAListTypeAttributes", nullptr, 36},
    {"DRANodeAllocatableResources", nullptr, 36},
    {"DRAWorkloadResourceClaims", nullptr, 36},
    {"DRADerivedAttributes", nullptr, 37},
    {"DRAFractionalCapacityRange", nullptr, 37},
    {"DRADeviceCompatibilityGroups", nullptr, 37},
};
static_assert(std::size(gateTable) <= decltype(Release::setGates)().size());

/// Upstream checks since this release that no gate is on without those that it needs.
constexpr int checksNeedsSince = 35;

/// They change no verdict, and are known so that a scheduler's whole flag can be pasted.
constexpr std::string_view otherGates =
#include "model/OtherGates.def"
    ;

std::size_t rowOfGate(const FeatureGate& gate) {
    return static_cast<std::size_t>(&gate - std::begin(gateTable));
}

bool existsIn(const FeatureGate& gate, const Release& release) {
    return gate.since <= release.version.minorNumber && release.version.minorNumber < gate.removedIn;
}

bool isOnByDefault(const FeatureGate& gate, const Release& release) {
    return release.version.minorNumber >= gate.onSince;
}

bool isLocked(const FeatureGate& gate, const Release& release) {
    return release.version.minorNumber >= gate.lockedSince;
}

/// A gate that is not modelled is marked as set only where it differs from its default.
bool isOn(const FeatureGate& gate, const Release& release) {
    return gate.behaviour == nullptr ? isOnByDefault(gate, release) != release.setGates[rowOfGate(gate)]
                                     : release.*gate.behaviour;
}

const FeatureGate* findGate(std::string_view name, const Release& release) {
    const auto* found = std::ranges::find_if(
        gateTable, [&](const FeatureGate& gate) { return gate.name == name && existsIn(gate, release); });
    return found == std::end(gateTable) ? nullptr : found;
}

void setGate(Release& release, const FeatureGate& gate, bool value) {
    release.setGates[rowOfGate(gate)] = gate.behaviour != nullptr || value != isOnByDefault(gate, release);
    if (gate.behaviour != nullptr) {
        release.*gate.behaviour = value;
    }
}

void refuseUnlessOther(std::string_view name, const Release& release) {
    std::vector<std::string_view> known = split(otherGates, ' ');
    if (contains(known, name)) {
        return;
    }
    if (std::ranges::count(gateTable, name, &FeatureGate::name) > 0) {
        throw Error(Text::tr("Kubernetes %1 has no feature gate %2", release.version.str(), name));
    }
    std::ranges::transform(gateTable, std::back_inserter(known), &FeatureGate::name);
    const auto meant = nearestWord(name, known);
    throw Error(meant ? Text::tr("there is no feature gate %1: write %2", name, *meant)
                      : Text::tr("there is no feature gate %1", name));
}

void checkNeeds(const Release& release) {
    for (const FeatureGate& gate : gateTable) {
        for (const std::string_view name :
             split(existsIn(gate, release) && isOn(gate, release) ? gate.needs : "", ' ')) {
            if (const FeatureGate* needed = findGate(name, release); needed != nullptr && !isOn(*needed, release)) {
                throw Error(Text::tr("the feature gate %1 is on, and needs %2, which is off", gate.name, name));
            }
        }
    }
}

} // namespace

GateSettings parseGates(std::string_view text) {
    GateSettings settings;
    for (const std::string_view item : split(text, ',')) {
        const std::size_t equals = item.find('=');
        bool value = false;
        if (equals == std::string_view::npos ||
            !absl::SimpleAtob(std::string(trimmed(item.substr(equals + 1))), &value)) {
            throw Error(Text::tr("`%1` is not NAME=true or NAME=false", item));
        }
        settings[std::string(trimmed(item.substr(0, equals)))] = value;
    }
    return settings;
}

GateSettings readGates(const Document& value) {
    const std::string_view text = value.text();
    try {
        return parseGates(text);
    } catch (const Error& error) {
        throw BadValue(value, error.text());
    }
}

std::string gatesText(const GateSettings& settings) {
    const auto asItem = [](const auto& each) { return each.first + (each.second ? "=true" : "=false"); };
    return Text::join(textsOf(settings, asItem), ",").str();
}

std::vector<FeatureGate> settableGates(const Release& release) {
    std::vector<FeatureGate> gates;
    std::ranges::copy_if(gateTable, std::back_inserter(gates), [&](const FeatureGate& gate) {
        return gate.behaviour != nullptr && existsIn(gate, release) && !isLocked(gate, release);
    });
    return gates;
}

void setDefaultGates(Release& release) {
    for (const FeatureGate& gate : gateTable) {
        if (gate.behaviour != nullptr) {
            release.*gate.behaviour = isOnByDefault(gate, release);
        }
    }
}

void checkGates(const Release& release, const GateSettings& settings) {
    for (const auto& [name, value] : settings) {
        if (const FeatureGate* gate = findGate(name, release); gate == nullptr) {
            refuseUnlessOther(name, release);
        } else if (isLocked(*gate, release) && !value) {
            throw Error(
                Text::tr("the feature gate %1 is locked to true since Kubernetes 1.%2", name, gate->lockedSince));
        }
    }

    if (release.version.minorNumber >= checksNeedsSince && !settings.empty()) {
        checkNeeds(release);
    }
}

Release withGates(Release release, const GateSettings& settings) {
    for (const FeatureGate& gate : gateTable) {
        if (!existsIn(gate, release) || isLocked(gate, release)) {
            continue;
        }
        if (const auto found = settings.find(gate.name); found != settings.end()) {
            setGate(release, gate, found->second);
        }
    }
    return release;
}

bool assumeGate(Release& release, std::string_view name) {
    const FeatureGate* gate = findGate(name, release);
    if (gate == nullptr || gate->behaviour == nullptr || isOn(*gate, release) || release.setGates[rowOfGate(*gate)]) {
        return gate != nullptr && isOn(*gate, release);
    }
    Release assumed = release;
    if (!std::ranges::all_of(split(gate->needs, ' '),
                             [&](std::string_view need) { return assumeGate(assumed, need); })) {
        return false;
    }
    setGate(assumed, *gate, true);
    release = assumed;
    return true;
}

GateSettings settingsToToggle(const Release& release, std::string_view name) {
    const FeatureGate& toggled = *findGate(name, release);
    const bool value = !isOn(toggled, release);
    GateSettings settings = {{std::string(name), value}};
    for (const FeatureGate& other : gateTable) {
        const bool isTied =
            value ? contains(split(toggled.needs, ' '), other.name) : contains(split(other.needs, ' '), name);
        if (isTied && existsIn(other, release) && !isLocked(other, release) && isOn(other, release) != value) {
            settings.merge(settingsToToggle(release, other.name));
        }
    }
    return settings;
}

GateSettings gatesOf(const Release& release) {
    GateSettings settings;
    for (const FeatureGate& gate : gateTable) {
        if (release.setGates[rowOfGate(gate)]) {
            settings.emplace(gate.name, isOn(gate, release));
        }
    }
    return settings;
}

std::vector<std::string_view> unmodelledGatesOf(const Release& release) {
    std::vector<std::string_view> names;
    for (const FeatureGate& gate : gateTable) {
        if (gate.behaviour == nullptr && release.setGates[rowOfGate(gate)]) {
            names.push_back(gate.name);
        }
    }
    return names;
}

} // namespace schedscope
