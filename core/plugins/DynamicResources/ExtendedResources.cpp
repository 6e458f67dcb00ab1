#include "plugins/DynamicResources/ExtendedResources.h"

#include "model/Fields.h"
#include "model/Strings.h"
#include "plugins/DynamicResources/DeviceStock.h"

#include <fmt/format.h>

namespace schedscope::plugins {
namespace {

/// Words a pod's requests for one resource after another as requests for devices. An init container uses the devices
/// of the containers that start after it, and all init containers share one request for the rest.
class RequestWriter {
public:
    explicit RequestWriter(const Pod& pod) : containers_(pod.containers) {}

    void add(const Symbol& resource, const Symbol& deviceClass) {
        std::optional<std::size_t> neediest;
        std::int64_t mostLacking = 0;
        for (std::size_t index = 0; index < containers_.size(); ++index) {
            if (const std::int64_t own = lastingAmount(index, resource); own > 0) {
                request(index, resource, deviceClass, own);
                map(index, resource, index);
            } else if (const std::int64_t lacking = lackOf(index, resource); lacking > mostLacking) {
                neediest = index;
                mostLacking = lacking;
            }
        }
        if (neediest) {
            request(*neediest, resource, deviceClass, mostLacking);
        }
        for (std::size_t index = 0; index < containers_.size(); ++index) {
            std::int64_t lacking =
                containers_[index].role == Container::Role::Init ? containers_[index].requests.amount(resource) : 0;
            for (std::size_t later = index; later < containers_.size() && lacking > 0; ++later) {
                if (lastingAmount(later, resource) > 0) {
                    lacking -= lastingAmount(later, resource);
                    map(index, resource, later);
                }
            }
            if (lacking > 0 && neediest) {
                map(index, resource, *neediest);
            }
        }
    }

    Document requests() const {
        std::vector<Document> sorted = requests_;
        std::ranges::sort(sorted, {}, [](const Document& each) { return each["name"].text(); });
        return Document::list(std::move(sorted));
    }

    Document mappings() const { return Document::list(mappings_); }

private:
    std::int64_t lastingAmount(std::size_t index, const Symbol& resource) const {
        return containers_[index].role == Container::Role::Init ? 0 : containers_[index].requests.amount(resource);
    }

    std::int64_t lackOf(std::size_t index, const Symbol& resource) const {
        std::int64_t lacking = containers_[index].requests.amount(resource);
        for (std::size_t later = index; later < containers_.size() && lacking > 0; ++later) {
            lacking -= lastingAmount(later, resource);
        }
        return lacking;
    }

    std::string nameOf(std::size_t index, const Symbol& resource) const {
        const auto isEarlier = [&](const ResourceList::Entry& each) { return each.resource < resource; };
        return fmt::format("container-{}-request-{}", index,
                           std::ranges::count_if(containers_[index].requests, isEarlier));
    }

    void request(std::size_t index, const Symbol& resource, const Symbol& deviceClass, std::int64_t count) {
        const Document exactly =
            Document::mapping({{"deviceClassName", deviceClass},
                               {"allocationMode", "ExactCount"},
                               {"count", std::min<std::int64_t>(count, std::numeric_limits<std::int32_t>::max())}});
        requests_.push_back(Document::mapping({{"name", nameOf(index, resource)}, {"exactly", exactly}}));
    }

    void map(std::size_t user, const Symbol& resource, std::size_t asker) {
        mappings_.push_back(Document::mapping({{"containerName", containers_[user].name},
                                               {"resourceName", resource},
                                               {"requestName", nameOf(asker, resource)}}));
    }

    std::span<const Container> containers_;
    std::vector<Document> requests_;
    std::vector<Document> mappings_;
};

} // namespace

const DeviceClass* classBacking(const Cluster& cluster, const Symbol& resource) {
    if (!cluster.release().deviceExtendedResources || cluster.count(Kind::DeviceClass) == 0 ||
        !hasPart(resource.view(), "/")) {
        return nullptr;
    }
    if (std::string_view name = resource.view(); takePrefix(name, classResourcePrefix)) {
        return cluster.find<DeviceClass>(Symbol(name));
    }
    const DeviceClass* newest = nullptr;
    for (const DeviceClass* each : cluster.all<DeviceClass>()) {
        newest = each->extendedResource == resource && (newest == nullptr || each->created > newest->created) ? each
                                                                                                              : newest;
    }
    return newest;
}

ExtendedClaim::ExtendedClaim(const Cluster& cluster, const Pod& pod, std::span<const Symbol> resources) {
    RequestWriter writer(pod);
    std::ranges::for_each(resources,
                          [&](const Symbol& resource) { writer.add(resource, classBacking(cluster, resource)->name); });
    // Upstream lets the server choose the ending. Ours is known beforehand, so that later cycles can count on the
    // claim.
    const std::string name = fmt::format("{}-extended-resources-{:05x}", pod.name.view().substr(0, 220),
                                         std::hash<std::string_view>()(pod.uid()) & 0xFFFFFU);
    const Document owner = Document::mapping(
        {{"apiVersion", "v1"}, {"kind", "Pod"}, {"name", pod.name}, {"uid", pod.uid()}, {"controller", true}});
    const Document metadata = Document::mapping(
        {{"name", name}, {"namespace", pod.ns}, {"uid", name}, {"ownerReferences", Document::list({owner})}});
    claim = std::make_shared<const ResourceClaim>(
        Document::mapping(
            {{"apiVersion", infoOf(Kind::ResourceClaim).apiVersion}, {"kind", "ResourceClaim"}, {"metadata", metadata}})
            .with({"metadata", "annotations", ResourceClaim::extendedAnnotation}, "true")
            .with({"spec", "devices", "requests"}, writer.requests()));
    podStatus = Document::mapping({{"resourceClaimName", name}, {"requestMappings", writer.mappings()}});
}

Symbol ExtendedClaim::resourceOf(const Symbol& request) const {
    for (const Document& mapping : podStatus["requestMappings"].items()) {
        if (request == mapping["requestName"].text()) {
            return mapping["resourceName"].symbol();
        }
    }
    return {};
}

const ResourceClaim* leftoverClaimOf(const Cluster& cluster, const Pod& pod) {
    const auto claims = cluster.byIndex(Kind::ResourceClaim, pod.ns);
    const auto found = std::ranges::find_if(claims, [&](const Object* claim) {
        return claim->annotation(ResourceClaim::extendedAnnotation).text() == "true" && claim->isControlledBy(pod);
    });
    return found == claims.end() ? nullptr : static_cast<const ResourceClaim*>(*found);
}

DeviceTotals withDevices(DeviceTotals totals, const Cluster& cluster, const DeviceClass& backing) {
    const DeviceStock stock(cluster);
    DeviceMatcher matcher(cluster);
    const ResourceClaim nobody(Document().with({"metadata", "name"}, backing.name));
    const DeviceOption ofClass{.deviceClass = backing.name};
    for (const NodeIndex node : cluster.nodes().all()) {
        std::int64_t offered = 0;
        std::int64_t taken = 0;
        try {
            for (const ResourceSlice* slice :
                 totals.offered[node] == 0 ? stock.pools->slicesOn(node) : std::vector<const ResourceSlice*>()) {
                for (const Device& device : slice->devices) {
                    if ((!device.reach || device.reach->includes(cluster.nodes()[node])) &&
                        matcher.matches(nobody, ofClass, device)) {
                        ++offered;
                        taken += stock.useOf(device.id).claims.empty() ? 0 : 1;
                    }
                }
            }
        } catch (const Error&) {
            continue; // Upstream leaves the resource out of this node's score.
        }
        if (offered > 0) {
            totals.offered[node] = offered;
            totals.taken[node] = taken;
        }
    }
    return totals;
}

} // namespace schedscope::plugins
