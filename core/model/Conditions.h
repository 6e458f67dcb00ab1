#pragma once

#include "model/Cluster.h"
#include "model/Workloads.h"

namespace schedscope {

/// The newest event about the object with one of these reasons. Null if there is none.
const Event* newestEvent(const Cluster& cluster, const Object& subject,
                         std::initializer_list<std::string_view> reasons);

/// An item of `status.conditions`. Null if the object has none of that type.
const Document& conditionOf(const Object& object, std::string_view type);

/// Whether a pod with a node serves. One that never met a kubelet, such as a typed pod, is taken to.
bool isReady(const Pod& pod);

/// Whether an event with this reason can explain a missing pod. Others are neither kept nor saved.
bool explainsMissingPods(std::string_view reason);

} // namespace schedscope
