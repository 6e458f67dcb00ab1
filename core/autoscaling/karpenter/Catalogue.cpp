#include "autoscaling/karpenter/Catalogue.h"

#include "model/Fields.h"
#include "model/Names.h"

#include <set>

namespace schedscope::autoscaling {
namespace {

ValueSet valuesOfType(const InstanceType& type, const Symbol& key) {
    std::vector<Symbol> values;
    if (key == names::zone || key == keys::capacityType) {
        std::ranges::transform(type.offerings, std::back_inserter(values),
                               key == names::zone ? &InstanceType::Offering::zone
                                                  : &InstanceType::Offering::capacityType);
        return contains(values, Symbol()) ? ValueSet() : ValueSet(std::move(values));
    }
    if (const auto found = type.labels.find(key); found != type.labels.end()) {
        values.push_back(found->second);
    }
    return ValueSet(std::move(values));
}

void reveal(const Object& source, const ResourceList& allocatable, std::map<Symbol, InstanceType>& types) {
    const Symbol* name = source.labels.find(keys::instanceType);
    if (name == nullptr || source.labels.find(keys::pool) == nullptr || allocatable.empty()) {
        return;
    }
    const auto [entry, isNew] = types.try_emplace(*name);
    InstanceType& type = entry->second;
    if (isNew) {
        type = {*name, {}, {ResourceList::read(source.document["status"]["capacity"]), allocatable}};
        type.size.capacity.fillFrom(allocatable);
        type.price = static_cast<double>(type.size.capacity.amount(names::cpu));
        for (const auto& [key, value] : source.labels) {
            if (isTypeKey(key)) {
                type.labels.emplace(key, value);
            }
        }
    }
    const auto labelled = [&](const Symbol& key) {
        const Symbol* value = source.labels.find(key);
        return value == nullptr ? Symbol() : *value;
    };
    if (InstanceType::Offering offering{labelled(names::zone), labelled(keys::capacityType)};
        !contains(type.offerings, offering)) {
        type.offerings.push_back(std::move(offering));
    }
}

} // namespace

Catalogue::Catalogue(std::vector<InstanceType> types) : types_(std::move(types)) {
    std::ranges::sort(types_, {}, [](const InstanceType& type) { return std::pair(type.price, type.name.view()); });
    std::set<Symbol> all = {names::zone, keys::capacityType};
    for (const InstanceType& type : types_) {
        std::ranges::for_each(type.labels, [&](const auto& label) { all.insert(label.first); });
    }
    for (const Symbol& key : all) {
        Column& column = columns_[key];
        std::map<ValueSet, std::uint32_t> positions;
        for (const InstanceType& type : types_) {
            const auto [entry, isNew] = positions.try_emplace(valuesOfType(type, key), column.distinct.size());
            if (isNew) {
                column.distinct.push_back(entry->first);
            }
            column.ofType.push_back(entry->second);
        }
    }
}

std::shared_ptr<const Catalogue> Catalogue::revealedBy(const Cluster& cluster) {
    std::map<Symbol, InstanceType> byName;
    for (const NodeIndex node : cluster.nodes().byName()) {
        reveal(cluster.nodes()[node], cluster.nodes()[node].allocatable, byName);
    }
    for (const NodeClaim* claim : cluster.all<NodeClaim>()) {
        reveal(*claim, claim->allocatable, byName);
    }
    std::vector<InstanceType> types;
    std::ranges::transform(byName, std::back_inserter(types), [](auto& entry) { return std::move(entry.second); });
    return std::make_shared<const Catalogue>(std::move(types));
}

const ValueSet& Catalogue::valuesOf(std::size_t type, const Symbol& key) const {
    static const ValueSet everyValue;
    const auto found = columns_.find(key);
    return found == columns_.end() ? everyValue : found->second.distinct[found->second.ofType[type]];
}

std::span<const ValueSet> Catalogue::valuesOf(const Symbol& key) const {
    const auto found = columns_.find(key);
    return found == columns_.end() ? std::span<const ValueSet>() : found->second.distinct;
}

TypeMask Catalogue::matching(const Requirements& requirements) const {
    TypeMask mask(types_.size(), 1);
    for (const auto& [key, column] : columns_) {
        if (!requirements.has(key)) {
            continue;
        }
        TypeMask agrees(column.distinct.size());
        std::ranges::transform(column.distinct, agrees.begin(),
                               [&wanted = requirements[key]](const ValueSet& each) { return each.agreesWith(wanted); });
        for (std::size_t type = 0; type < mask.size(); ++type) {
            mask[type] &= agrees[column.ofType[type]];
        }
    }
    return mask;
}

TypeMask Catalogue::offered(const Requirements& requirements, std::span<const Symbol> lostZones) const {
    const ValueSet zones = requirements[names::zone] &
                           ValueSet::of({{}, PoolRequirement::Operator::NotIn, {lostZones.begin(), lostZones.end()}});
    const ValueSet& capacityTypes = requirements[keys::capacityType];
    const auto suits = [&](const InstanceType::Offering& offering) {
        return (offering.zone.empty() ? !zones.isEmpty() : zones.admits(offering.zone)) &&
               (offering.capacityType.empty() || capacityTypes.admits(offering.capacityType));
    };
    TypeMask mask(types_.size());
    std::ranges::transform(types_, mask.begin(),
                           [&](const InstanceType& type) { return std::ranges::any_of(type.offerings, suits); });
    return mask;
}

} // namespace schedscope::autoscaling
