#include "autoscaling/karpenter/TypeChoice.h"

#include "autoscaling/Launches.h"
#include "model/Json.h"
#include "model/Names.h"

#include <fmt/format.h>

namespace schedscope::autoscaling {

const ResourceList::Entry* firstShortOf(const ResourceList& wanted, const ResourceList& offered) {
    for (const ResourceList::Entry& each : wanted) {
        if (const Quantity* has = offered.find(each.resource); each.quantity > (has == nullptr ? Quantity() : *has)) {
            return &each;
        }
    }
    return nullptr;
}

TypeChoice::TypeChoice(const Fleet& fleet, const Fleet::Pool& pool, const TypeMask& among,
                       const Requirements& requirements, const ResourceList& requests)
    : fleet_(fleet), pool_(pool), requirements_(requirements), requests_(requests), among_(among),
      matches_(fleet.catalogue->matching(requirements)), fits_(among.size()),
      isOffered_(fleet.catalogue->offered(requirements, fleet.lostZones)), types_(among.size()) {
    for (std::size_t type = 0; type < among.size(); ++type) {
        fits_[type] = among[type] != 0 && firstShortOf(requests, (*pool.sizes)[type].allocatable) == nullptr ? 1 : 0;
        types_[type] = fits_[type] & matches_[type] & isOffered_[type];
    }
    for (const auto& [key, wanted] : requirements) {
        std::set<Symbol> values;
        for (std::size_t type = 0; type < among.size() && std::ssize(values) < wanted.minValues(); ++type) {
            if (types_[type] != 0) {
                const ValueSet& own = fleet.catalogue->valuesOf(type, key);
                values.insert(own.listed().begin(), own.listed().end());
                if (!own.isFinite() && key == names::zone) {
                    values.insert(fleet.zones.begin(), fleet.zones.end());
                }
            }
        }
        if (std::ssize(values) < wanted.minValues() && !isEmpty()) {
            lackingVariety_.push_back(key);
        }
    }
    if (lacksVariety()) {
        std::ranges::fill(types_, 0);
    }
}

std::string TypeChoice::verdict() const {
    if (lacksVariety()) {
        return fmt::format("minValues requirement is not met for label(s) (label(s)=[{}])",
                           Text::join(textsOf(lackingVariety_), " ").str());
    }
    // A bit for the requirements, the resources and the offering.
    std::size_t met = 0;
    std::array<bool, 8> isSeen{};
    for (std::size_t type = 0; type < among_.size(); ++type) {
        if (among_[type] != 0) {
            const std::size_t own = matches_[type] + 2U * fits_[type] + 4U * isOffered_[type];
            met |= own;
            isSeen[own] = true;
        }
    }
    constexpr std::string_view byWhatIsMet[] = {
        "met the scheduling requirements or had enough resources or had a required offering",
        "had enough resources or had a required offering",
        "met the scheduling requirements or had a required offering",
        "has the required offering",
        "met the scheduling requirements or had enough resources",
        "has enough resources",
        "met all requirements"};
    return fmt::format(
        "no instance type {}",
        met < 7     ? byWhatIsMet[met]
        : isSeen[3] ? "which met the scheduling requirements and had enough resources, had a required offering"
        : isSeen[6] ? "which had enough resources and the required offering met the scheduling requirements"
        : isSeen[5] ? "which met the scheduling requirements and the required offering had the required resources"
                    : "met the requirements/resources/offering tuple");
}

/// Names the resource of which the largest type that is allowed has too little.
Refusal TypeChoice::refusalForSize() const {
    ResourceList largest;
    for (std::size_t type = 0; type < among_.size(); ++type) {
        if ((among_[type] & matches_[type] & isOffered_[type]) != 0) {
            largest.raiseTo((*pool_.sizes)[type].allocatable);
        }
    }
    if (largest.empty()) {
        return {Refusal::Kind::Labels,
                {},
                Text::tr("has no instance type with the labels, zone and capacity type that it needs")};
    }
    const ResourceList::Entry* lacked = firstShortOf(requests_, largest);
    if (lacked == nullptr) {
        return {Refusal::Kind::Size, {}, Text::tr("has no instance type with room for all that it asks")};
    }
    const Symbol& resource = lacked->resource;
    const std::int64_t most = largest.amount(resource) - pool_.daemonRequests.amount(resource);
    return {isExtendedResource(resource.view()) && most <= 0 ? Refusal::Kind::Devices : Refusal::Kind::Size,
            {},
            most <= 0
                ? Text::tr("has no instance type with %1", resource)
                : Text::tr("has no instance type with more than %1 %2 free", formatAmount(resource, most), resource)};
}

Refusal TypeChoice::refusal() const {
    Refusal refusal =
        lacksVariety() ? Refusal{Refusal::Kind::Size,
                                 {},
                                 Text::tr("has too few values of %1 left for its minValues", lackingVariety_.front())}
                       : refusalForSize();
    refusal.reasons = {fmt::format("{}, requirements={}, resources={}", verdict(), requirements_.str(),
                                   toJson(documentOf(requests_)))};
    return refusal;
}

} // namespace schedscope::autoscaling
