#pragma once

#include "model/Pod.h"

namespace schedscope::plugins {

/// Something that a kubelet must declare before it gets the pod.
struct NeededFeature {
    std::string_view name;
    /// The field of the pod that calls for it.
    std::string_view field;
    /// Takes that field out of a pod's spec.
    Document (*without)(const Document& spec);
};

std::vector<NeededFeature> featuresNeededBy(const Pod& pod, const Release& release);

} // namespace schedscope::plugins
