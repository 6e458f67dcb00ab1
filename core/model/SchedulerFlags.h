#pragma once

#include "model/Object.h"

namespace schedscope {

/// As kubeadm and OpenShift name their schedulers' static pods.
bool isNamedLikeScheduler(std::string_view podName);

/// The flags of a cluster's own kube-scheduler that change its verdicts.
struct SchedulerFlags {
    /// Empty for any other object than that scheduler's pod.
    static SchedulerFlags of(const Object& object);

    /// As a command line has them.
    std::vector<std::string> words() const;

    std::string configurationFile;
    std::string featureGates;
};

} // namespace schedscope
