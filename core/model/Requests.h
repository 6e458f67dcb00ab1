#pragma once

#include "model/Cow.h"
#include "model/Pod.h"
#include "model/Release.h"

namespace schedscope {

/// Which of upstream's ways of adding up a pod's requests is meant.
struct RequestOptions {
    /// A container that is being resized counts with the larger of its spec and its status.
    bool useStatus = false;
    bool usePodLevel = false;
    /// Stands in for a container's absent requests.
    const ResourceList* fallback = nullptr;
    /// With `useStatus`: the pod's own status counts too.
    bool usePodStatus = false;
    /// With `useStatus`: the largest of the pod's three totals counts, and not that of each container.
    bool comparesSums = false;

    /// How a release counts a pod on its node.
    static RequestOptions ofPlaced(const Release& release) {
        return {release.inPlaceResize, release.podLevelResources, nullptr, release.podLevelResize,
                release.resizeComparesSums};
    }
};

/// For each resource the larger of the running containers and the largest init step, plus overhead.
ResourceList totalRequests(const Pod& pod, const RequestOptions& options);

/// The 100m and 200Mi that scoring assumes for an absent request.
const ResourceList& scoringFallback();

struct Amount {
    Symbol resource;
    std::int64_t value = 0;
};

/// What a pod takes from its node.
struct Footprint {
    std::int64_t cpu = 0;
    std::int64_t memory = 0;
    /// Ephemeral storage and scalar resources, by name and without zeros.
    Cow<std::vector<Amount>> others;

    static Footprint of(const ResourceList& total);
    static Footprint ofPlaced(const Pod& pod, const Release& release);
};

/// The CPU and memory that a placed pod counts for in scores.
std::pair<std::int64_t, std::int64_t> nonZeroRequests(const Pod& pod, const Release& release);

} // namespace schedscope
