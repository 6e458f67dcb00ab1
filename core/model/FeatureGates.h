#pragma once

#include "model/Document.h"
#include "model/Release.h"

#include <map>

namespace schedscope {

/// Gates by name, as `--feature-gates` sets them.
using GateSettings = std::map<std::string, bool, std::less<>>;

/// From "A=true,B=false". Throws Error.
GateSettings parseGates(std::string_view text);
/// The same from a field of a file. Throws BadValue.
GateSettings readGates(const Document& value);
std::string gatesText(const GateSettings& settings);

/// A gate that changes a verdict. Releases are given by their minor number.
struct FeatureGate {
    static constexpr int never = 1000;

    std::string_view name;
    /// Null if only its default is modelled.
    bool Release::*behaviour;
    int since;
    int onSince = never;
    int lockedSince = never;
    int removedIn = never;
    /// The gates without which it may not be on, with spaces between.
    std::string_view needs = {};
};

/// The modelled gates that this release lets one set.
std::vector<FeatureGate> settableGates(const Release& release);

void setDefaultGates(Release& release);

/// Leaves out the gates that this release does not let one set, as they may have been meant for another.
Release withGates(Release release, const GateSettings& settings);
/// For a release that has these settings. Throws Error where upstream refuses to start: for a gate that is unknown or
/// locked, or on without one that it needs.
void checkGates(const Release& release, const GateSettings& settings);
/// Turns a gate on, and those that it needs. False, with no change, if one was set to false or does not exist.
bool assumeGate(Release& release, std::string_view name);

/// Turns a settable gate the other way: on with those that it needs, or off with those that need it.
GateSettings settingsToToggle(const Release& release, std::string_view name);

/// Those that were set or assumed.
GateSettings gatesOf(const Release& release);
/// The gates that are set against their default, although only that is modelled.
std::vector<std::string_view> unmodelledGatesOf(const Release& release);

} // namespace schedscope
