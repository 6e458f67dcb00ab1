#pragma once

#include "model/Cluster.h"

/// What Kueue's webhooks do to a new Job or pod.
namespace schedscope {

inline constexpr std::string_view kueueQueueLabel = "kueue.x-k8s.io/queue-name";
inline constexpr std::string_view kueueGate = "kueue.x-k8s.io/admission";

/// The LocalQueue that the object names, or that is the default in its namespace. Empty for none.
Symbol kueueQueueOf(const Object& object, const Cluster& cluster);

/// A Job suspended, or a pod gated, if it goes through a queue of this cluster.
Document heldForKueue(Kind kind, const Document& document, const Cluster& cluster);

} // namespace schedscope
