#pragma once

#include "model/Symbol.h"

/// Names that Kubernetes gives a meaning to.
namespace schedscope::names {

inline const Symbol cpu{"cpu"};
inline const Symbol memory{"memory"};
inline const Symbol ephemeralStorage{"ephemeral-storage"};
inline const Symbol pods{"pods"};

inline const Symbol hostname{"kubernetes.io/hostname"};
inline const Symbol zone{"topology.kubernetes.io/zone"};
inline const Symbol region{"topology.kubernetes.io/region"};
inline const Symbol betaZone{"failure-domain.beta.kubernetes.io/zone"};
inline const Symbol betaRegion{"failure-domain.beta.kubernetes.io/region"};

inline const Symbol nameField{"metadata.name"};
inline const Symbol defaultNamespace{"default"};
inline const Symbol defaultScheduler{"default-scheduler"};

} // namespace schedscope::names
