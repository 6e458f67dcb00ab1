#pragma once

#include "model/NodePools.h"
#include "model/Selector.h"

#include <map>

/// Karpenter reasons about nodes that do not exist yet, so each label has a set of values that it may still take.
namespace schedscope::autoscaling {

class ValueSet {
public:
    /// Every value.
    ValueSet() = default;
    /// Only these. Without any, the label must be absent.
    explicit ValueSet(std::vector<Symbol> values);
    static ValueSet of(const PoolRequirement& requirement);

    bool isFinite() const { return isFinite_; }
    bool isEmpty() const { return isFinite_ && listed_.empty(); }
    /// Those that it allows if it is finite, and else those that it rules out. Sorted.
    const std::vector<Symbol>& listed() const { return listed_; }
    std::int64_t minValues() const { return minValues_; }

    bool admits(const Symbol& value) const;
    /// It is a NotIn or a DoesNotExist.
    bool admitsAbsence() const { return isFinite_ == listed_.empty(); }
    /// They share a value, or both admit the label's absence.
    bool agreesWith(const ValueSet& other) const;
    ValueSet operator&(const ValueSet& other) const;
    /// A value that it admits, if there is one.
    std::optional<Symbol> example() const;
    /// In Karpenter's words.
    std::string str(const Symbol& key) const;

    auto operator<=>(const ValueSet&) const = default;

private:
    static constexpr std::int64_t lowest = std::numeric_limits<std::int64_t>::min();
    static constexpr std::int64_t highest = std::numeric_limits<std::int64_t>::max();

    bool isFinite_ = false;
    std::vector<Symbol> listed_;
    std::int64_t least_ = lowest;
    std::int64_t most_ = highest;
    std::int64_t minValues_ = 0;
};

class Requirements {
public:
    Requirements() = default;
    explicit Requirements(const Labels& labels) { add(labels); }
    explicit Requirements(std::span<const Requirement> requirements);

    /// Each narrows what is there. An older name of a key counts as its stable one.
    void add(const Symbol& key, const ValueSet& values);
    void add(const Labels& labels);
    void add(const Requirements& other);
    void add(std::span<const PoolRequirement> requirements);
    void remove(const Symbol& key) { sets_.erase(key); }

    /// Every value for a key that it lacks.
    const ValueSet& operator[](const Symbol& key) const;
    bool has(const Symbol& key) const { return sets_.contains(key); }
    auto begin() const { return sets_.begin(); }
    auto end() const { return sets_.end(); }

    /// The keys of `wanted` that this rules out: first those that it lacks, unless `mayLack` them.
    std::vector<Symbol> conflictsWith(const Requirements& wanted,
                                      const std::function<bool(const Symbol&)>& mayLack) const;
    bool holdFor(const Labels& labels) const;
    /// In Karpenter's words.
    std::string str() const;

private:
    std::map<Symbol, ValueSet> sets_;
};

/// Each older or provider's name of a key, with the stable one.
std::span<const SymbolPair> keyAliases();
const Symbol& stableKeyOf(const Symbol& key);

namespace keys {
inline const Symbol pool{"karpenter.sh/nodepool"};
inline const Symbol capacityType{"karpenter.sh/capacity-type"};
inline const Symbol registered{"karpenter.sh/registered"};
inline const Symbol initialized{"karpenter.sh/initialized"};
inline const Symbol instanceType{"node.kubernetes.io/instance-type"};
inline const Symbol architecture{"kubernetes.io/arch"};
inline const Symbol system{"kubernetes.io/os"};
} // namespace keys

/// A label whose value comes with the instance type.
bool isTypeKey(const Symbol& key);
/// A label that every node gets, whether or not its pool names it.
bool isWellKnownKey(const Symbol& key);

} // namespace schedscope::autoscaling
