#pragma once

#include "diagnosis/Cause.h"
#include "model/Cluster.h"

namespace schedscope {

/// The cause in the API server's refusal to create a pod, in its words or in those of our own admission.
Cause causeOfRefusal(const Cluster& cluster, const Symbol& ns, std::string_view message);

} // namespace schedscope
