#include "model/Resources.h"

#include "model/Names.h"
#include "model/Strings.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace schedscope {

ResourceList ResourceList::read(const Document& mapping) {
    ResourceList list;
    list.entries_.reserve(mapping.members().size());
    for (const auto& [key, value] : mapping.members()) {
        if (!value.isNull()) {
            list.entries_.push_back({key.symbol(), Quantity::read(value)});
        }
    }
    return list;
}

const Quantity* ResourceList::find(const Symbol& resource) const {
    const auto found = std::ranges::find(entries_, resource, &Entry::resource);
    return found == entries_.end() ? nullptr : &found->quantity;
}

std::int64_t ResourceList::amount(const Symbol& resource) const {
    const Quantity* quantity = find(resource);
    if (quantity == nullptr) {
        return 0;
    }
    return resource == names::cpu ? quantity->millis() : quantity->units();
}

void ResourceList::set(const Symbol& resource, Quantity quantity) {
    if (const auto found = std::ranges::find(entries_, resource, &Entry::resource); found != entries_.end()) {
        found->quantity = quantity;
    } else {
        entries_.push_back({resource, quantity});
    }
}

void ResourceList::add(const ResourceList& other) {
    for (const auto& [resource, quantity] : other) {
        const Quantity* own = find(resource);
        set(resource, own == nullptr ? quantity : *own + quantity);
    }
}

void ResourceList::raiseTo(const ResourceList& other) {
    for (const auto& [resource, quantity] : other) {
        if (const Quantity* own = find(resource); own == nullptr || *own < quantity) {
            set(resource, quantity);
        }
    }
}

void ResourceList::fillFrom(const ResourceList& other) {
    for (const Entry& entry : other) {
        if (find(entry.resource) == nullptr) {
            entries_.push_back(entry);
        }
    }
}

bool isExtendedResource(std::string_view name) {
    return hasPart(name, "/") && !hasPart(name, "kubernetes.io/") && !name.starts_with("requests.");
}

bool isHugePages(std::string_view name) {
    return name.starts_with("hugepages-");
}

bool isPodLevelResource(const Symbol& resource) {
    return resource == names::cpu || resource == names::memory || isHugePages(resource.view());
}

bool isScalarResource(std::string_view name) {
    return isExtendedResource(name) || isHugePages(name) || hasPart(name, "kubernetes.io/") ||
           name.starts_with("attachable-volumes-");
}

std::string formatAmount(const Symbol& resource, std::int64_t amount) {
    auto value = static_cast<double>(amount);
    if (resource == names::cpu) {
        return amount != 0 && std::abs(value) < 1000 ? fmt::format("{}m", amount) : fmt::to_string(value / 1000);
    }
    const bool isBytes =
        resource == names::memory || resource == names::ephemeralStorage || isHugePages(resource.view());
    if (!isBytes || std::abs(value) < 1024) {
        return std::to_string(amount);
    }
    std::string_view letters = "KMGTPE";
    for (value /= 1024; std::abs(value) >= 1024; value /= 1024) {
        letters.remove_prefix(1);
    }
    return fmt::format("{}{}i", std::trunc(value * 100) / 100, letters.front());
}

} // namespace schedscope
