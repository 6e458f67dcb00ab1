#pragma once

#include "framework/ExtenderConfig.h"
#include "framework/Profile.h"

namespace schedscope {

/// A KubeSchedulerConfiguration v1.
struct Configuration {
    /// A null document gives the defaults. Throws BadValue for what upstream refuses.
    static Configuration read(const Document& document, const Registry& registry);

    const Profile* findProfile(const Symbol& schedulerName) const;
    /// `default-scheduler`, or else the first.
    const Profile& defaultProfile() const;
    /// The same, but every pod is placed by itself.
    Configuration withoutGangs() const;

    /// In the order in which their doubts about missing data are told.
    Registry knownPlugins;
    std::vector<Profile> profiles;
    /// In the order in which they are called: the ignorable ones last.
    std::vector<ExtenderConfig> extenders;
};

} // namespace schedscope
