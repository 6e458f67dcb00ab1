#include "admission/Draft.h"

#include <cmath>

namespace schedscope {
namespace {

template <class Visitor>
void forEachLimit(const Cluster& cluster, const Symbol& ns, std::string_view type, const Visitor& visit) {
    const auto inNamespace = cluster.byIndex(Kind::LimitRange, ns);
    std::vector<const Object*> ranges(inNamespace.begin(), inNamespace.end());
    std::ranges::sort(ranges, precedes);
    for (const Object* range : ranges) {
        for (const Document& item : range->document["spec"]["limits"].items()) {
            if (item["type"].text() == type) {
                visit(item, "LimitRange " + range->key());
            }
        }
    }
}

Document filledFrom(Document quantities, const Document& fallback) {
    for (const auto& [resource, quantity] : fallback.members()) {
        quantities = quantities.withDefault({resource.text()}, quantity);
    }
    return quantities;
}

/// What one container, or one pod, asks for.
struct Subject {
    Text name;
    ResourceList requests;
    ResourceList limits;
};

/// The order of the operations is upstream's, as it decides a ratio that is exactly at its bound.
bool keepsRatio(const Quantity* request, const Quantity* limit, Quantity ratio) {
    const auto millis = [](Quantity quantity) { return std::round(quantity.approximate() * 1000); };
    return request != nullptr && limit != nullptr && *request != Quantity() && *limit != Quantity() &&
           millis(*limit) / millis(*request) * 1000 <= millis(ratio);
}

void checkBounds(const Document& item, const std::string& source, const Subject& subject) {
    const auto refuse = [&](const char* bound, const Symbol& resource, Quantity allowed, const char* side,
                            const Quantity* actual) {
        throw Refusal(actual == nullptr ? Text::tr("%1 sets a %2 %3 of %4, but %5 has no %6", source, bound, resource,
                                                   allowed.str(), subject.name, side)
                                        : Text::tr("%1 sets a %2 %3 of %4, but the %6 of %5 is %7", source, bound,
                                                   resource, allowed.str(), subject.name, side, actual->str()));
    };
    for (const auto& [resource, least] : ResourceList::read(item["min"])) {
        if (const Quantity* request = subject.requests.find(resource); request == nullptr || *request < least) {
            refuse("min", resource, least, "request", request);
        }
        // A pod's limit is below its request where only some of its containers have one.
        if (const Quantity* limit = subject.limits.find(resource); limit != nullptr && *limit < least) {
            refuse("min", resource, least, "limit", limit);
        }
    }
    for (const auto& [resource, most] : ResourceList::read(item["max"])) {
        if (const Quantity* limit = subject.limits.find(resource); limit == nullptr || *limit > most) {
            refuse("max", resource, most, "limit", limit);
        }
        if (const Quantity* request = subject.requests.find(resource); request != nullptr && *request > most) {
            refuse("max", resource, most, "request", request);
        }
    }
    for (const auto& [resource, ratio] : ResourceList::read(item["maxLimitRequestRatio"])) {
        if (!keepsRatio(subject.requests.find(resource), subject.limits.find(resource), ratio)) {
            throw Refusal(Text::tr("%1 needs the %2 limit of %3 to be set, and at most %4 times its request", source,
                                   resource, subject.name, ratio.str()));
        }
    }
}

/// Unlike a quota, a LimitRange does not read huge pages that are set for the whole pod.
ResourceList podTotalOf(const Draft& pod, std::string_view side) {
    ResourceList total = containersTotalOf(pod.document, side);
    for (const auto& [resource, quantity] : ResourceList::read(pod.spec()["resources"][side])) {
        if (!isHugePages(resource.view())) {
            total.set(resource, quantity);
        }
    }
    return total;
}

} // namespace

void applyLimitRangeDefaults(Draft& pod, const Cluster& cluster) {
    forEachLimit(cluster, pod.ns(), "Container", [&](const Document& item, const std::string& source) {
        const Document limits = filledFrom(item["default"], item["max"]);
        const Document requests = filledFrom(filledFrom(item["defaultRequest"], limits), item["min"]);
        pod.editContainers([&](const Document& container, const std::string& field) {
            return pod.withResourceDefaults(pod.withResourceDefaults(container, field, "limits", limits, source), field,
                                            "requests", requests, source);
        });
    });
}

void checkLimitRanges(const Draft& pod, const Cluster& cluster) {
    forEachLimit(cluster, pod.ns(), "Container", [&](const Document& item, const std::string& source) {
        for (const std::string_view list : {"initContainers", "containers"}) {
            for (const Document& container : pod.spec()[list].items()) {
                const Document& resources = container["resources"];
                checkBounds(item, source,
                            {Text::tr("the container %1", container["name"].text()),
                             ResourceList::read(resources["requests"]), ResourceList::read(resources["limits"])});
            }
        }
    });
    forEachLimit(cluster, pod.ns(), "Pod", [&](const Document& item, const std::string& source) {
        checkBounds(item, source, {Text::tr("the pod"), podTotalOf(pod, "requests"), podTotalOf(pod, "limits")});
    });
}

} // namespace schedscope
