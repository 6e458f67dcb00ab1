#include "autoscaling/karpenter/Requirements.h"

#include "model/Fields.h"
#include "model/Names.h"
#include "model/Strings.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace schedscope::autoscaling {

ValueSet::ValueSet(std::vector<Symbol> values) : isFinite_(true), listed_(std::move(values)) {
    std::ranges::sort(listed_);
    listed_.erase(std::unique(listed_.begin(), listed_.end()), listed_.end());
}

ValueSet ValueSet::of(const PoolRequirement& requirement) {
    using enum PoolRequirement::Operator;
    const PoolRequirement::Operator op = requirement.op;
    ValueSet set(op <= NotIn ? requirement.values : std::vector<Symbol>());
    set.isFinite_ = op == In || op == DoesNotExist;
    set.minValues_ = requirement.minValues;
    if (op >= Gt && !requirement.values.empty()) {
        const std::int64_t bound =
            std::clamp(parseNumber(requirement.values.front().view()).value_or(0), lowest + 1, highest - 1);
        (op == Gt || op == Gte ? set.least_ : set.most_) = bound + (op == Gt ? 1 : op == Lt ? -1 : 0);
    }
    return set;
}

bool ValueSet::admits(const Symbol& value) const {
    if (contains(listed_, value) != isFinite_) {
        return false;
    }
    if (least_ == lowest && most_ == highest) {
        return true;
    }
    const auto number = parseNumber(value.view());
    return number && least_ <= *number && *number <= most_;
}

bool ValueSet::agreesWith(const ValueSet& other) const {
    if (admitsAbsence() && other.admitsAbsence()) {
        return true;
    }
    if (!isFinite_ && !other.isFinite_) {
        return std::max(least_, other.least_) <= std::min(most_, other.most_);
    }
    const ValueSet& rest = isFinite_ ? other : *this;
    return std::ranges::any_of((isFinite_ ? *this : other).listed_,
                               [&](const Symbol& value) { return rest.admits(value); });
}

ValueSet ValueSet::operator&(const ValueSet& other) const {
    std::vector<Symbol> mentioned = listed_;
    mentioned.insert(mentioned.end(), other.listed_.begin(), other.listed_.end());
    ValueSet both(std::move(mentioned));
    ValueSet range;
    range.least_ = std::max(least_, other.least_);
    range.most_ = std::min(most_, other.most_);
    if (isFinite_ || other.isFinite_ || range.least_ > range.most_) {
        std::erase_if(both.listed_, [&](const Symbol& value) { return !admits(value) || !other.admits(value); });
    } else {
        std::erase_if(both.listed_, [&](const Symbol& value) { return !range.admits(value); });
        range.listed_ = std::move(both.listed_);
        both = range;
    }
    both.minValues_ = std::max(minValues_, other.minValues_);
    return both;
}

std::optional<Symbol> ValueSet::example() const {
    if (isFinite_) {
        return listed_.empty() ? std::nullopt : std::optional(listed_.front());
    }
    const std::int64_t first = std::max<std::int64_t>(least_, std::min<std::int64_t>(most_, 0));
    for (std::int64_t step = 0; step <= std::ssize(listed_) && first <= highest - step; ++step) {
        if (Symbol value(std::to_string(first + step)); admits(value)) {
            return value;
        }
    }
    return std::nullopt;
}

std::string ValueSet::str(const Symbol& key) const {
    constexpr std::size_t mostShown = 5;
    std::string text = key.str() + (listed_.empty() ? (isFinite_ ? " DoesNotExist" : " Exists")
                                    : isFinite_     ? " In"
                                                    : " NotIn");
    if (!listed_.empty()) {
        const Text shown = Text::join(textsOf(std::span(listed_).first(std::min(listed_.size(), mostShown))), " ");
        text +=
            fmt::format(" [{}{}]", shown.str(),
                        listed_.size() > mostShown ? fmt::format(" and {} others", listed_.size() - mostShown) : "");
    }
    text += least_ == lowest ? "" : fmt::format(" >={}", least_);
    text += most_ == highest ? "" : fmt::format(" <={}", most_);
    return text + (minValues_ == 0 ? "" : fmt::format(" minValues {}", minValues_));
}

Requirements::Requirements(std::span<const Requirement> requirements) {
    for (const Requirement& each : requirements) {
        add(each.key, ValueSet::of({each.key, static_cast<PoolRequirement::Operator>(each.op), each.values}));
    }
}

void Requirements::add(const Symbol& key, const ValueSet& values) {
    if (const auto [entry, isNew] = sets_.try_emplace(stableKeyOf(key), values); !isNew) {
        entry->second = entry->second & values;
    }
}

void Requirements::add(const Labels& labels) {
    for (const auto& [key, value] : labels) {
        add(key, ValueSet({value}));
    }
}

void Requirements::add(const Requirements& other) {
    for (const auto& [key, values] : other) {
        add(key, values);
    }
}

void Requirements::add(std::span<const PoolRequirement> requirements) {
    for (const PoolRequirement& each : requirements) {
        add(each.key, ValueSet::of(each));
    }
}

const ValueSet& Requirements::operator[](const Symbol& key) const {
    static const ValueSet everyValue;
    const auto found = sets_.find(key);
    return found == sets_.end() ? everyValue : found->second;
}

std::vector<Symbol> Requirements::conflictsWith(const Requirements& wanted,
                                                const std::function<bool(const Symbol&)>& mayLack) const {
    std::vector<Symbol> conflicts;
    for (const auto& [key, values] : wanted) {
        if (has(key) ? !(*this)[key].agreesWith(values) : !values.admitsAbsence() && !mayLack(key)) {
            conflicts.push_back(key);
        }
    }
    std::ranges::stable_sort(conflicts, {}, [this](const Symbol& key) { return has(key); });
    return conflicts;
}

bool Requirements::holdFor(const Labels& labels) const {
    return std::ranges::all_of(sets_, [&](const auto& entry) {
        const Symbol* value = labels.find(entry.first);
        return value == nullptr ? entry.second.admitsAbsence() : entry.second.admits(*value);
    });
}

std::string Requirements::str() const {
    std::vector<std::string> parts;
    for (const auto& [key, values] : sets_) {
        if (key != names::hostname) {
            parts.push_back(values.str(key));
        }
    }
    return fmt::to_string(fmt::join(parts, ", "));
}

std::span<const SymbolPair> keyAliases() {
    static const SymbolPair aliases[] = {{Symbol("beta.kubernetes.io/arch"), keys::architecture},
                                         {Symbol("beta.kubernetes.io/os"), keys::system},
                                         {Symbol("beta.kubernetes.io/instance-type"), keys::instanceType},
                                         {names::betaZone, names::zone},
                                         {names::betaRegion, names::region},
                                         {Symbol("topology.ebs.csi.aws.com/zone"), names::zone},
                                         {Symbol("topology.ebs.csi.eks.amazonaws.com/zone"), names::zone},
                                         {Symbol("topology.disk.csi.azure.com/zone"), names::zone}};
    return aliases;
}

const Symbol& stableKeyOf(const Symbol& key) {
    const auto found = std::ranges::find(keyAliases(), key, &SymbolPair::first);
    return found == keyAliases().end() ? key : found->second;
}

bool isTypeKey(const Symbol& key) {
    constexpr std::string_view prefixes[] = {"karpenter.k8s.aws/instance-", "eks.amazonaws.com/instance-",
                                             "karpenter.azure.com/sku-",    "kubernetes.azure.com/sku-",
                                             "karpenter.k8s.gcp/instance-", "karpenter.kwok.sh/instance-"};
    return key == keys::instanceType || key == keys::architecture || key == keys::system ||
           std::ranges::any_of(prefixes, [&](std::string_view prefix) { return key.view().starts_with(prefix); });
}

bool isWellKnownKey(const Symbol& key) {
    constexpr std::string_view prefixes[] = {"karpenter.k8s.aws/capacity-reservation-",
                                             "karpenter.k8s.aws/placement-group-"};
    constexpr std::string_view others[] = {"node.kubernetes.io/windows-build",
                                           "topology.k8s.aws/zone-id",
                                           "karpenter.k8s.aws/nitro-sandbox",
                                           "eks.amazonaws.com/compute-type",
                                           "karpenter.azure.com/placement-scope",
                                           "kubernetes.azure.com/cluster",
                                           "kubernetes.azure.com/mode",
                                           "kubernetes.azure.com/priority",
                                           "kubernetes.azure.com/scalesetpriority",
                                           "kubernetes.azure.com/os-sku",
                                           "kubernetes.azure.com/fips_enabled"};
    return key == keys::pool || key == keys::capacityType || key == names::zone || key == names::region ||
           isTypeKey(key) || contains(others, key.view()) ||
           std::ranges::any_of(prefixes, [&](std::string_view prefix) { return key.view().starts_with(prefix); });
}

} // namespace schedscope::autoscaling
