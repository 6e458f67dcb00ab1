#include "autoscaling/karpenter/NewClaim.h"

#include "autoscaling/Launches.h"
#include "model/Fields.h"
#include "model/Names.h"

#include <fmt/format.h>

namespace schedscope::autoscaling {
namespace {

Text describeValues(const Symbol& key, const ValueSet& values) {
    return values.isFinite() && !values.isEmpty() ? Text::join({key, Text::list(textsOf(values.listed()))}, "=")
                                                  : Text(values.str(key));
}

/// One that the pod would take: that of the cheapest type, or else one that it names.
std::optional<Symbol> valueFor(const Symbol& key, const ValueSet& wanted, const Catalogue& catalogue) {
    for (const ValueSet& ofType : catalogue.valuesOf(key)) {
        if (const ValueSet both = ofType & wanted; both.isFinite() && !both.isEmpty()) {
            return both.example();
        }
    }
    return wanted.isFinite() ? wanted.example() : std::nullopt;
}

/// Karpenter's guess at what an unknown key was meant to be.
std::string hintFor(const Symbol& key, const Requirements& known) {
    const std::string_view suffix = key.view().substr(key.view().find('/') + 1);
    for (const auto& [other, values] : known) {
        if (other.view().find(key.view()) != std::string_view::npos || other.view().ends_with(suffix)) {
            return fmt::format(R"( (typo of "{}"?))", other.view());
        }
    }
    return {};
}

} // namespace

NewClaim::NewClaim(const Fleet& fleet, const Fleet::Pool& pool, const Wishes& wishes, const Topology& topology)
    : fleet_(fleet), pool_(pool), wishes_(wishes), topology_(topology),
      requests_(pool.daemonRequests), answer_{pool.object.name, pool.object.name} {
    requests_.add(wishes.requests);
    const TypeMask all(fleet.catalogue->types().size(), 1);
    const TypeChoice own(fleet, pool, all, pool.requirements, {});
    ofPool_ = withinLimits_ = own.types();
    if (!pool.idleness.empty()) {
        refuse({{Refusal::Kind::NotReady, {}, pool.idleness}});
    }
    if (own.isEmpty() && fleet.knowsAllTypes) {
        refuse(
            {{Refusal::Kind::NotReady,
              {fmt::format("NodePool requirements filtered out all compatible available instance types{}",
                           own.lacksVariety() ? " due to minValues incompatibility" : "")},
              own.lacksVariety() ? own.refusal().detail : Text::tr("has requirements that no instance type meets")}});
    }
    checkLimits();
    checkTaintsAndPorts();
    Requirements node = pool.requirements;
    node.add(names::hostname, ValueSet({Symbol("hostname-placeholder")}));
    require(node, wishes.preferred(), Refusal::Kind::Labels, "incompatible requirements, ");

    const PoolAnswer before = answer_;
    for (const Requirements& place : wishes.volumePlaces) {
        answer_ = before;
        checkPlace(node, place);
        if (answer_.refusals.size() == before.refusals.size()) {
            break;
        }
    }
}

void NewClaim::refuse(std::vector<Refusal> refusals) {
    const bool isFirst = answer_.refusals.empty();
    for (Refusal& refusal : refusals) {
        refusal.reasons.resize(isFirst ? refusal.reasons.size() : 0);
        answer_.refusals.push_back(std::move(refusal));
    }
}

Refusal NewClaim::refusalAtLimit(const Symbol& resource, std::string reason) const {
    const std::int64_t limit = pool_.object.limits.amount(resource);
    const std::int64_t used = pool_.usage.amount(resource);
    return {Refusal::Kind::Limit,
            {std::move(reason)},
            used >= limit ? Text::tr("is at its limit of %1 %2", formatAmount(resource, limit), resource)
                          : Text::tr("has only %1 left of its limit of %2 %3", formatAmount(resource, limit - used),
                                     formatAmount(resource, limit), resource)};
}

void NewClaim::checkLimits() {
    Symbol tooSmall;
    for (const auto& [resource, limit] : pool_.object.limits) {
        const Quantity* used = pool_.usage.find(resource);
        const Quantity left = limit - (used == nullptr ? Quantity() : *used);
        if (resource == nodesResource && left == Quantity()) {
            refuse({refusalAtLimit(resource, fmt::format("node limits have been exhausted for nodepool (NodePool={})",
                                                         answer_.name.view()))});
            return;
        }
        // No type can be both within the limit and large enough.
        const Quantity* asked = requests_.find(resource);
        tooSmall = left < (asked == nullptr ? Quantity() : *asked) ? resource : tooSmall;
        for (std::size_t type = 0; type < withinLimits_.size(); ++type) {
            const Quantity* has = withinLimits_[type] == 0 ? nullptr : (*pool_.sizes)[type].capacity.find(resource);
            if (withinLimits_[type] != 0 && (has == nullptr ? Quantity() : *has) > left) {
                withinLimits_[type] = 0;
                tightest_ = resource;
            }
        }
    }
    const Symbol& resource = fleet_.knowsAllTypes ? tightest_ : tooSmall;
    if (!resource.empty() && (!fleet_.knowsAllTypes || !contains(withinLimits_, 1))) {
        refuse({refusalAtLimit(resource,
                               fmt::format("all available instance types exceed limits for nodepool (NodePool={})",
                                           answer_.name.view()))});
        withinLimits_ = ofPool_;
    }
}

void NewClaim::checkTaintsAndPorts() {
    std::vector<Refusal> taints;
    for (const Taint& taint : pool_.object.recipe.taints) {
        if (!isTolerated(taint, wishes_.tolerations)) {
            taints.push_back({Refusal::Kind::Taint,
                              {fmt::format("did not tolerate taint (taint={})", taint.str())},
                              Text::tr("has the taint %1", taint.str()),
                              taint});
        }
    }
    refuse(std::move(taints));
    for (const HostPort& port : wishes_.pod.hostPorts) {
        if (!port.ofSidecar && std::ranges::any_of(pool_.daemonPorts, [&](const HostPort& other) {
                return !other.ofSidecar && port.conflictsWith(other);
            })) {
            refuse({{Refusal::Kind::Other,
                     {"checking host port usage, pod hostport conflicts with existing hostport configuration"},
                     Text::tr("runs a DaemonSet that takes the host port %1", port.id)}});
        }
    }
}

void NewClaim::require(Requirements& node, const Requirements& wanted, Refusal::Kind kind, std::string_view prefix) {
    const std::vector<Symbol> conflicts =
        node.conflictsWith(wanted, [this](const Symbol& key) { return fleet_.isWellKnown(key); });
    std::vector<Refusal> refusals;
    std::vector<Text> reasons;
    Requirements rest = wanted;
    for (const Symbol& key : conflicts) {
        const bool isDeclared = node.has(key);
        Refusal& refusal = refusals.emplace_back(Refusal{kind});
        refusal.detail = !isDeclared ? Text::tr("does not declare the label %1", key)
                         : kind == Refusal::Kind::Volume
                             ? Text::tr("does not reach its volume, at %1", describeValues(key, wanted[key]))
                         : wanted[key].isEmpty() && node[key].isEmpty()
                             ? Text::tr("cannot meet its demands on %1", key)
                             : Text::tr("gives only %1", describeValues(key, node[key]));
        if (const auto value = valueFor(key, wanted[key], *fleet_.catalogue)) {
            refusal.wanted = {{key, *value}};
        }
        // An unknown label ends Karpenter's check.
        if (reasons.empty() || node.has(conflicts.front())) {
            reasons.emplace_back(
                isDeclared ? fmt::format("key {}, {} not in {}", key.view(), wanted[key].str(key), node[key].str(key))
                           : fmt::format(R"(label "{}" does not have known values{})", key.view(), hintFor(key, node)));
        }
        rest.remove(key);
    }
    if (!refusals.empty()) {
        refusals.front().reasons = {std::string(prefix) + Text::join(reasons, "; ").str()};
    }
    refuse(std::move(refusals));
    node.add(rest);
}

void NewClaim::checkPlace(Requirements node, const Requirements& volumePlace) {
    require(node, volumePlace, Refusal::Kind::Volume, "incompatible volume requirements, ");
    const auto domains = topology_.domainsFor(node);
    if (const auto* refusal = std::get_if<Refusal>(&domains)) {
        refuse({*refusal});
    } else {
        require(node, std::get<Requirements>(domains), Refusal::Kind::Topology, "");
    }
    checkTypes(node);
    node_ = std::move(node);
}

void NewClaim::checkTypes(const Requirements& node) {
    const TypeChoice choice(fleet_, pool_, withinLimits_, node, requests_);
    chosen_ = choice.types();
    if (!choice.isEmpty()) {
        return;
    }
    const ValueSet& named = node[keys::instanceType];
    const auto isRevealed = [this](const Symbol& name) {
        return std::ranges::count(fleet_.catalogue->types(), name, &InstanceType::name) > 0;
    };
    Refusal refusal = choice.refusal();
    // Nodes show a type's size, but not all the places where it is offered.
    const bool isSettled =
        named.isFinite() && std::ranges::all_of(named.listed(), isRevealed) && refusal.kind != Refusal::Kind::Labels;
    if (!fleet_.knowsAllTypes && !isSettled) {
        answer_.doubt = Text::tr("may have an instance type for it that no node shows");
    } else if (withinLimits_ != ofPool_ && !TypeChoice(fleet_, pool_, ofPool_, node, requests_).isEmpty()) {
        refuse({refusalAtLimit(tightest_, refusal.reasons.front())});
    } else if (contains(ofPool_, 1)) {
        refusal.wanted = labelsOfBetterType(node);
        refuse({std::move(refusal)});
    }
}

std::vector<SymbolPair> NewClaim::labelsOfBetterType(const Requirements& node) const {
    const auto mayWiden = [](const Symbol& key) {
        return isTypeKey(key) && key != keys::architecture && key != keys::system;
    };
    Requirements wider = wishes_.required();
    for (const auto& [key, values] : node) {
        if (!mayWiden(key)) {
            wider.add(key, values);
        }
    }
    const TypeChoice choice(fleet_, pool_, TypeMask(ofPool_.size(), 1), wider, requests_);
    const auto cheapest = std::ranges::find(choice.types(), 1);
    std::vector<SymbolPair> labels;
    if (cheapest != choice.types().end()) {
        for (const auto& [key, value] : fleet_.catalogue->types()[cheapest - choice.types().begin()].labels) {
            if (!pool_.declared[key].admits(value)) {
                labels.push_back({key, value});
            }
        }
    }
    return labels;
}

std::vector<Symbol> NewClaim::instanceTypes() const {
    constexpr std::size_t mostInClaim = 600;
    std::vector<Symbol> names;
    for (std::size_t type = 0; type < chosen_.size() && names.size() < mostInClaim; ++type) {
        if (chosen_[type] != 0) {
            names.push_back(fleet_.catalogue->types()[type].name);
        }
    }
    return names;
}

Launch NewClaim::launch(std::int64_t copies) const {
    std::size_t best = 0;
    std::int64_t most = 0;
    for (std::size_t type = 0; type < chosen_.size() && most < copies; ++type) {
        std::int64_t held = chosen_[type] == 0 ? 0 : copies;
        for (const auto& [resource, quantity] : wishes_.requests) {
            if (const std::int64_t each = held == 0 ? 0 : wishes_.requests.amount(resource); each > 0) {
                const std::int64_t room =
                    (*pool_.sizes)[type].allocatable.amount(resource) - pool_.daemonRequests.amount(resource);
                held = std::clamp<std::int64_t>(room / each, 1, held);
            }
        }
        best = held > most ? type : best;
        most = std::max(most, held);
    }
    const InstanceType& type = fleet_.catalogue->types()[best];
    std::map<Symbol, Symbol> labels = type.labels;
    for (const auto& [zone, capacityType] : type.offerings) {
        const ValueSet& allowed = node_[names::zone];
        std::vector<Symbol> zones = !zone.empty()        ? std::vector{zone}
                                    : allowed.isFinite() ? allowed.listed()
                                                         : std::vector(fleet_.zones.begin(), fleet_.zones.end());
        std::erase_if(zones,
                      [&](const Symbol& each) { return !allowed.admits(each) || contains(fleet_.lostZones, each); });
        if (!zones.empty() && (capacityType.empty() || node_[keys::capacityType].admits(capacityType))) {
            labels.insert({{names::zone, zones.front()}, {keys::capacityType, capacityType}});
            break;
        }
    }
    std::erase_if(labels, [](const auto& label) { return label.second.empty(); });
    for (const auto& [key, values] : node_) {
        if (const auto value = values.admitsAbsence() ? std::nullopt : values.example()) {
            labels.try_emplace(key, *value);
        }
    }
    labels.insert({{keys::registered, Symbol("true")}, {keys::initialized, Symbol("true")}});
    for (const auto& [alias, key] : keyAliases()) {
        if (labels.contains(key)) {
            labels[alias] = labels[key];
        }
    }
    Document node = Document()
                        .with({"metadata", "name"}, pool_.member == nullptr ? Symbol("(claim)") : pool_.member->name)
                        .with({"spec", "taints"}, pool_.object.document["spec"]["template"]["spec"]["taints"])
                        .with({"status", "capacity"}, documentOf((*pool_.sizes)[best].capacity))
                        .with({"status", "allocatable"}, documentOf((*pool_.sizes)[best].allocatable));
    for (const auto& [key, value] : labels) {
        node = node.with({"metadata", "labels", key.view()}, value);
    }
    return {pool_.object.name, decodeObject(Kind::Node, node)};
}

} // namespace schedscope::autoscaling
