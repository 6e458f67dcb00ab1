#pragma once

#include "autoscaling/karpenter/Topology.h"

namespace schedscope::autoscaling {

/// Whether Karpenter has the pod wait for a node that it has launched.
bool takes(const Fleet::Starting& starting, const Fleet& fleet, const Wishes& wishes, const Topology& topology);

/// That node as it will be.
Launch launchOf(const Fleet::Starting& starting, const Fleet& fleet);

/// Why it does not get ready, as a sentence. Empty while it is in time.
Text troubleOf(const Fleet::Starting& starting, Time now);

} // namespace schedscope::autoscaling
