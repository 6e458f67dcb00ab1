#pragma once

#include <absl/container/inlined_vector.h>
#include <compare>
#include <cstdint>
#include <vector>

namespace schedscope {

/// A set of positions in a RuleTable. The first 64 need no allocation.
class RuleSet {
public:
    void insert(std::size_t rule);
    void erase(std::size_t rule);

    bool empty() const { return words_.empty(); }
    std::size_t size() const;
    /// In rising order.
    std::vector<std::size_t> positions() const;

    bool intersects(const RuleSet& other) const;
    bool isSubsetOf(const RuleSet& other) const { return (*this & other) == *this; }
    RuleSet operator&(const RuleSet& other) const;
    RuleSet& operator|=(const RuleSet& other);

    bool operator==(const RuleSet&) const = default;
    /// By the highest rule in which they differ, so that sets of early filters' rules come first.
    std::strong_ordering operator<=>(const RuleSet& other) const;

private:
    void trim();

    /// A bit for each rule. The last word is never zero.
    absl::InlinedVector<std::uint64_t, 1> words_;
};

} // namespace schedscope
