#include "model/Requests.h"

#include "model/Names.h"

#include <algorithm>

namespace schedscope {
namespace {

/// The largest of what is asked, allocated and in effect. What can never be allocated is left out.
ResourceList largestOf(const ResourceList& asked, const Resize& resize, const Pod& pod) {
    ResourceList largest = pod.resizeInfeasible ? ResourceList() : asked;
    largest.raiseTo(resize.actual.value_or(ResourceList()));
    largest.raiseTo(resize.allocated.value_or(ResourceList()));
    return largest;
}

template <class Requests>
ResourceList containersTotal(const Pod& pod, const ResourceList* fallback, const Requests& requestsOf) {
    // Init containers come first, so at each of them `total` holds just the sidecars before it.
    ResourceList total;
    ResourceList largestStep;
    for (const Container& container : pod.containers) {
        ResourceList requests = requestsOf(container);
        if (fallback != nullptr) {
            requests.fillFrom(*fallback);
        }
        requests.add(total);
        if (container.role == Container::Role::Init) {
            largestStep.raiseTo(requests);
        } else {
            total = std::move(requests);
        }
    }
    total.raiseTo(largestStep);
    return total;
}

ResourceList largestOfTotals(const Pod& pod, const RequestOptions& options) {
    const auto allocated = [&](const Container& each) {
        return each.resize ? each.resize->allocated.value_or(pod.resizeInfeasible ? ResourceList() : each.requests)
                           : each.requests;
    };
    const auto actual = [&](const Container& each) {
        return each.resize ? each.resize->actual.value_or(allocated(each)) : each.requests;
    };
    const Resize* own = options.usePodStatus ? pod.podLevelResize.get() : nullptr;
    return largestOf(
        containersTotal(pod, options.fallback, std::mem_fn(&Container::requests)),
        own != nullptr && own->actual && own->allocated
            ? *own
            : Resize{containersTotal(pod, options.fallback, actual), containersTotal(pod, options.fallback, allocated)},
        pod);
}

void applyPodLevel(const Pod& pod, const RequestOptions& options, ResourceList& total) {
    const bool isResized =
        options.useStatus && options.usePodStatus && pod.podLevelResize && pod.podLevelResize->isReported;
    const ResourceList effective =
        isResized ? largestOf(pod.podLevelRequests, *pod.podLevelResize, pod) : pod.podLevelRequests;
    for (const auto& [resource, quantity] : options.comparesSums ? effective : pod.podLevelRequests) {
        if (isPodLevelResource(resource)) {
            const Quantity* amount = effective.find(resource);
            total.set(resource, amount == nullptr ? Quantity() : *amount);
        }
    }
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
    const auto isResized = [](const Container& each) { return each.resize != nullptr; };
    const auto requestsOf = [&](const Container& each) {
        return options.useStatus && each.resize && each.resize->isReported && each.role != Container::Role::Init
                   ? largestOf(each.requests, *each.resize, pod)
                   : each.requests;
    };
    ResourceList total = options.useStatus && options.comparesSums &&
                                 (pod.podLevelResize || std::ranges::any_of(pod.containers, isResized))
                             ? largestOfTotals(pod, options)
                             : containersTotal(pod, options.fallback, requestsOf);
    if (options.usePodLevel && !pod.podLevelRequests.empty()) {
        applyPodLevel(pod, options, total);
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
    return of(totalRequests(pod, RequestOptions::ofPlaced(release)));
}

std::pair<std::int64_t, std::int64_t> nonZeroRequests(const Pod& pod, const Release& release) {
    RequestOptions options = RequestOptions::ofPlaced(release);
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
