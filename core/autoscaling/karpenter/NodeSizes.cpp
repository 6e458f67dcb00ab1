// What each provider keeps of a machine for itself.

#include "autoscaling/karpenter/Catalogue.h"
#include "model/Names.h"

#include <cmath>

namespace schedscope::autoscaling {
namespace {

using Provider = InstanceType::Provider;

constexpr std::int64_t mebibyte = 1 << 20;
constexpr std::int64_t gibibyte = 1 << 30;

/// A share of what lies below `upTo`, and above the tier before.
struct Tier {
    double upTo;
    double share;
};

constexpr double unbounded = std::numeric_limits<double>::infinity();
constexpr Tier millicoreTiers[] = {{1000, 0.06}, {2000, 0.01}, {4000, 0.005}, {unbounded, 0.0025}};
constexpr Tier azureMillicoreTiers[] = {{1000, 0.06}, {2000, 0.04}, {4000, 0.02}, {unbounded, 0.01}};
constexpr Tier mebibyteTiers[] = {{4096, 0.25}, {8192, 0.2}, {16384, 0.1}, {131072, 0.06}, {unbounded, 0.02}};

std::int64_t reservedOf(std::int64_t amount, std::span<const Tier> tiers) {
    double reserved = 0;
    double below = 0;
    for (const auto& [upTo, share] : tiers) {
        reserved += std::max(0.0, std::min(static_cast<double>(amount), upTo) - below) * share;
        below = upTo;
    }
    return std::llround(std::floor(reserved + 1e-6));
}

std::int64_t diskOf(const InstanceType& type, const Document& spec) {
    if (type.provider == Provider::Azure) {
        return spec["osDiskSizeGB"].integer(128) * 1'000'000'000;
    }
    const auto local = type.labels.find(Symbol("karpenter.k8s.aws/instance-local-nvme"));
    if (spec["instanceStorePolicy"].text() == "RAID0" && local != type.labels.end()) {
        return Quantity::parse(local->second.str() + 'G').value_or(Quantity()).units();
    }
    std::int64_t largest = Quantity::read(spec["ephemeralStorage"]["size"]).units();
    for (const Document& mapping : spec["blockDeviceMappings"].items()) {
        largest = std::max(largest, Quantity::read(mapping["ebs"]["volumeSize"]).units());
    }
    return largest > 0 ? largest : (type.provider == Provider::Aws ? 20 : 100) * gibibyte;
}

} // namespace

NodeSize sizeOf(const InstanceType& type, const Object* nodeClass) {
    if (type.provider == Provider::Stated) {
        return type.size;
    }
    const bool isAws = type.provider == Provider::Aws;
    const bool isAzure = type.provider == Provider::Azure;
    const Document spec = nodeClass == nullptr ? Document() : nodeClass->document["spec"];
    const Document& kubelet = spec["kubelet"];
    const ResourceList& nominal = type.size.capacity;
    const std::int64_t millicores = nominal.amount(names::cpu);
    const std::int64_t mebibytes =
        nominal.amount(names::memory) / mebibyte - (isAws && type.labels.at(keys::architecture) == "arm64" ? 64 : 0);
    const std::int64_t pods = kubelet["maxPods"].integer(spec["maxPods"].integer(isAws     ? nominal.amount(names::pods)
                                                                                 : isAzure ? 250
                                                                                           : 110));
    const std::int64_t disk = diskOf(type, spec);

    // The kernel and the hypervisor take 7.5%.
    NodeSize size{nominal};
    size.capacity.set(names::memory, Quantity::ofUnits((mebibytes - (mebibytes * 75 + 999) / 1000) * mebibyte));
    size.capacity.set(names::pods, Quantity::ofUnits(pods));
    size.capacity.set(names::ephemeralStorage, Quantity::ofUnits(disk));

    ResourceList kept = ResourceList::read(kubelet["kubeReserved"]);
    ResourceList usual;
    usual.set(names::cpu, Quantity::ofMillis(reservedOf(millicores, isAzure ? azureMillicoreTiers : millicoreTiers)));
    usual.set(names::memory,
              Quantity::ofUnits((isAws ? 11 * pods + 255 : reservedOf(mebibytes, mebibyteTiers)) * mebibyte));
    usual.set(names::ephemeralStorage, Quantity::ofUnits(gibibyte));
    kept.fillFrom(usual);
    kept.add(ResourceList::read(kubelet["systemReserved"]));
    ResourceList forEviction;
    forEviction.set(names::memory, Quantity::parse(kubelet["evictionHard"]["memory.available"].text())
                                       .value_or(Quantity::ofUnits((isAzure ? 750 : 100) * mebibyte)));
    forEviction.set(names::ephemeralStorage, Quantity::ofUnits(disk / 10));
    kept.add(forEviction);

    for (const auto& [resource, quantity] : size.capacity) {
        const Quantity* reserved = kept.find(resource);
        size.allocatable.set(resource, reserved == nullptr ? quantity : std::max(quantity - *reserved, Quantity()));
    }
    return size;
}

} // namespace schedscope::autoscaling
