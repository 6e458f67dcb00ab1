#pragma once

#include "model/Cluster.h"

#include <map>

namespace schedscope {

/// The ResourceQuota admission plugin, for pods. It keeps each quota's usage over a batch of them.
class QuotaLedger {
public:
    /// Charges the pod to every quota whose scopes it is in. Throws Refusal, and then charges nothing.
    void charge(const Pod& pod, const Cluster& cluster);

private:
    ResourceList& usageOf(const Object& quota, const Cluster& cluster);

    std::map<std::string, ResourceList> usage_;
};

} // namespace schedscope
