// The API server's validation of requests and limits.

#include "admission/Draft.h"
#include "admission/Schema.h"
#include "model/Names.h"
#include "model/Strings.h"

namespace schedscope {
namespace {

void checkQuantity(std::string_view resource, const Document& value) {
    if (!hasPart(resource, "/") && !isHugePages(resource) &&
        !contains(std::array{"cpu", "memory", "ephemeral-storage"}, resource)) {
        throw BadValue(value, Text::tr("unknown resource: write `cpu`, `memory`, `ephemeral-storage` or a "
                                       "name with a domain, such as `nvidia.com/gpu`"));
    }
    const Quantity quantity = Quantity::read(value);
    if (quantity < Quantity() || (isExtendedResource(resource) && !quantity.isWhole())) {
        throw BadValue(value, Text::tr("must not be negative, and must be whole for an extended resource"));
    }
    if (takePrefix(resource, "hugepages-")) {
        const std::int64_t page = Quantity::parse(resource).value_or(Quantity()).units();
        if (page <= 0 || quantity.units() % page != 0) {
            throw BadValue(value, Text::tr("must be a whole number of pages of %1", resource));
        }
    }
}

void checkResources(const Document& resources, Defaults defaults) {
    refuseUnknownKeys(resources, "claims limits requests");
    const ResourceList requests = ResourceList::read(resources["requests"]);
    const ResourceList limits = ResourceList::read(resources["limits"]);
    bool hasHugePages = false;
    bool hasCpuOrMemory = false;
    for (const std::string_view side : {"requests", "limits"}) {
        for (const auto& [name, quantity] : resources[side].members()) {
            checkQuantity(name.text(), quantity);
            hasHugePages |= isHugePages(name.text());
            hasCpuOrMemory |= names::cpu == name.text() || names::memory == name.text();
        }
    }
    for (const auto& [resource, request] : requests) {
        const Quantity* limit = limits.find(resource);
        const Document& where = resources["requests"][resource.view()];
        if (limit != nullptr && request > *limit) {
            throw BadValue(where, Text::tr("the request %1 is above the limit %2: lower it, or raise the limit",
                                           request.str(), limit->str()));
        }
        if ((isExtendedResource(resource.view()) || isHugePages(resource.view())) &&
            (limit == nullptr ? defaults == Defaults::Final : request != *limit)) {
            throw BadValue(where,
                           Text::tr("this resource cannot be overcommitted: set the same amount under `limits`"));
        }
    }
    if (hasHugePages && !hasCpuOrMemory && defaults == Defaults::Final) {
        throw BadValue(resources, Text::tr("huge pages need a request or a limit for cpu or memory beside them"));
    }
}

void checkAgainstContainers(const Document& pod, std::string_view side) {
    const Document& own = pod["spec"]["resources"][side];
    const ResourceList sums = containersTotalOf(pod, side);
    for (const auto& [resource, quantity] : ResourceList::read(own)) {
        const Document& where = own[resource.view()];
        if (resource != names::cpu && resource != names::memory && !isHugePages(resource.view())) {
            throw BadValue(where, Text::tr("only cpu, memory and huge pages can be set for the whole pod"));
        }
        // Containers may share the pod's limit, unless it is for huge pages.
        if (const Quantity* sum = sums.find(resource);
            sum != nullptr && *sum > quantity && (side == "requests" || isHugePages(resource.view()))) {
            throw BadValue(where, Text::tr("%1 for the whole pod is below the %2 of its containers together",
                                           quantity.str(), sum->str()));
        }
    }
}

} // namespace

void checkPodResources(const Document& spec, Defaults defaults) {
    for (const std::string_view list : {"initContainers", "containers"}) {
        for (const Document& container : spec[list].items()) {
            checkResources(container["resources"], defaults);
        }
    }
    checkResources(spec["resources"], defaults);
}

void checkPodLevelResources(const Draft& pod) {
    const Document& resources = pod.spec()["resources"];
    if (resources.isNull()) {
        return;
    }
    if (pod.spec()["os"]["name"].text() == "windows" || resources.has("claims")) {
        throw BadValue(resources, Text::tr("resources for the whole pod cannot hold `claims`, or be set on Windows"));
    }
    checkAgainstContainers(pod.document, "requests");
    checkAgainstContainers(pod.document, "limits");
    for (const Document& container : pod.spec()["containers"].items()) {
        for (const auto& [resource, limit] : ResourceList::read(resources["limits"])) {
            if (const Document& own = container["resources"]["limits"][resource.view()]; Quantity::read(own) > limit) {
                throw BadValue(own, Text::tr("%1 is above the limit of %2 for the whole pod", Quantity::read(own).str(),
                                             limit.str()));
            }
        }
    }
}

} // namespace schedscope
