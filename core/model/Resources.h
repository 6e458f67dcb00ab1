#pragma once

#include "model/Quantity.h"

namespace schedscope {

/// Exact quantities by resource name. An explicit zero differs from an absent entry.
class ResourceList {
public:
    struct Entry {
        Symbol resource;
        Quantity quantity;
    };

    static ResourceList read(const Document& mapping);

    const Quantity* find(const Symbol& resource) const;
    bool empty() const { return entries_.empty(); }
    auto begin() const { return entries_.begin(); }
    auto end() const { return entries_.end(); }

    /// As the scheduler counts it: millicores for CPU, else whole units, rounded up. Zero if absent.
    std::int64_t amount(const Symbol& resource) const;

    void set(const Symbol& resource, Quantity quantity);
    void add(const ResourceList& other);
    void raiseTo(const ResourceList& other);
    /// Takes from `other` only what is absent here.
    void fillFrom(const ResourceList& other);

private:
    std::vector<Entry> entries_;
};

/// A domain-prefixed name outside kubernetes.io, such as nvidia.com/gpu.
bool isExtendedResource(std::string_view name);
bool isHugePages(std::string_view name);
/// What `spec.resources` may ask for.
bool isPodLevelResource(const Symbol& resource);
/// What upstream tracks beside CPU, memory, ephemeral storage and pods.
bool isScalarResource(std::string_view name);

/// For people: "600m", "1.4", "3.79Gi". Bytes are cut to two decimals.
std::string formatAmount(const Symbol& resource, std::int64_t amount);

} // namespace schedscope
