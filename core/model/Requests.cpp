#include "model/Requests.h"

#include "model/Names.h"

#include <algorithm>

namespace schedscope {
namespace {

ResourceList requestsOf(const Container& container, const Pod& pod, const RequestOptions& options) {
    ResourceList requests = container.requests;
    if (options.useStatus && container.enacted) {
        if (pod.resizeInfeasible) {
            requests = {};
        }
        requests.raiseTo(*container.enacted);
    }
    if (options.fallback != nullptr) {
        requests.fillFrom(*options.fallback);
    }
    return requests;
}

RequestOptions placedOptions(const Release& release) {
    return {release.inPlaceResize, release.podLevelResources, nullptr};
}

/// Up to 1.31 sidecars count only towards the init steps, and each step is defaulted as a whole.
ResourceList olderNonZeroRequests(const Pod& pod) {
    ResourceList total;
    ResourceList sidecars;
    ResourceList largestStep;
    for (const Container& container : pod.containers) {
        ResourceList step = container.requests;
        if (container.role != Container::Role::Regular) {
            step.add(sidecars);
        }
        if (container.role == Container::Role::Sidecar) {
            sidecars = step;
        }
        step.fillFrom(scoringFallback());
        if (container.role == Container::Role::Regular) {
            total.add(step);
        } else {
            largestStep.raiseTo(step);
        }
    }
    total.raiseTo(largestStep);
    total.add(pod.overhead);
    return total;
}

} // namespace

ResourceList totalRequests(const Pod& pod, const RequestOptions& options) {
    // Init containers come first, so at each of them `total` holds just the sidecars before it.
    ResourceList total;
    ResourceList largestStep;
    for (const Container& container : pod.containers) {
        ResourceList requests = requestsOf(container, pod, options);
        requests.add(total);
        if (container.role == Container::Role::Init) {
            largestStep.raiseTo(requests);
        } else {
            total = std::move(requests);
        }
    }
    total.raiseTo(largestStep);
    if (options.usePodLevel) {
        for (const auto& [resource, quantity] : pod.podLevelRequests) {
            total.set(resource, quantity);
        }
    }
    total.add(pod.overhead);
    return total;
}

const ResourceList& scoringFallback() {
    static const ResourceList fallback = ResourceList::read(Document::mapping({{"cpu", "100m"}, {"memory", "200Mi"}}));
    return fallback;
}

Footprint Footprint::of(const ResourceList& total) {
    Footprint footprint{total.amount(names::cpu), total.amount(names::memory), {}};
    for (const auto& [resource, quantity] : total) {
        const bool tracked = resource != names::cpu && resource != names::memory &&
                             (resource == names::ephemeralStorage || isScalarResource(resource.view()));
        if (tracked && quantity != Quantity()) {
            std::vector<Amount>& others = footprint.others.edit();
            others.insert(std::ranges::upper_bound(others, resource, {}, &Amount::resource),
                          {resource, quantity.units()});
        }
    }
    return footprint;
}

Footprint Footprint::ofPlaced(const Pod& pod, const Release& release) {
    return of(totalRequests(pod, placedOptions(release)));
}

std::pair<std::int64_t, std::int64_t> nonZeroRequests(const Pod& pod, const Release& release) {
    RequestOptions options = placedOptions(release);
    ResourceList absentFromTotal;
    if (options.usePodLevel && !pod.podLevelRequests.empty()) {
        const ResourceList actual = totalRequests(pod, options);
        for (const auto& [resource, quantity] : scoringFallback()) {
            if (actual.find(resource) == nullptr) {
                absentFromTotal.set(resource, quantity);
            }
        }
        options.fallback = &absentFromTotal;
    } else {
        options.fallback = &scoringFallback();
    }
    const ResourceList total = release.nonZeroCountsSidecars ? totalRequests(pod, options) : olderNonZeroRequests(pod);
    return {total.amount(names::cpu), total.amount(names::memory)};
}

} // namespace schedscope
