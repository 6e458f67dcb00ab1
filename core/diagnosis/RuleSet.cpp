#include "diagnosis/RuleSet.h"

#include <algorithm>
#include <bit>

namespace schedscope {
namespace {

constexpr std::size_t wordBits = 64;

std::uint64_t bitOf(std::size_t rule) {
    return std::uint64_t{1} << rule % wordBits;
}

} // namespace

void RuleSet::insert(std::size_t rule) {
    words_.resize(std::max(words_.size(), rule / wordBits + 1));
    words_[rule / wordBits] |= bitOf(rule);
}

void RuleSet::erase(std::size_t rule) {
    if (rule / wordBits < words_.size()) {
        words_[rule / wordBits] &= ~bitOf(rule);
        trim();
    }
}

std::size_t RuleSet::size() const {
    std::size_t count = 0;
    for (const std::uint64_t word : words_) {
        count += std::popcount(word);
    }
    return count;
}

std::vector<std::size_t> RuleSet::positions() const {
    std::vector<std::size_t> result;
    for (std::size_t index = 0; index < words_.size(); ++index) {
        for (std::uint64_t word = words_[index]; word != 0; word &= word - 1) {
            result.push_back(index * wordBits + std::countr_zero(word));
        }
    }
    return result;
}

bool RuleSet::intersects(const RuleSet& other) const {
    for (std::size_t index = 0; index < std::min(words_.size(), other.words_.size()); ++index) {
        if ((words_[index] & other.words_[index]) != 0) {
            return true;
        }
    }
    return false;
}

RuleSet RuleSet::operator&(const RuleSet& other) const {
    RuleSet common;
    for (std::size_t index = 0; index < std::min(words_.size(), other.words_.size()); ++index) {
        common.words_.push_back(words_[index] & other.words_[index]);
    }
    common.trim();
    return common;
}

RuleSet& RuleSet::operator|=(const RuleSet& other) {
    words_.resize(std::max(words_.size(), other.words_.size()));
    for (std::size_t index = 0; index < other.words_.size(); ++index) {
        words_[index] |= other.words_[index];
    }
    return *this;
}

std::strong_ordering RuleSet::operator<=>(const RuleSet& other) const {
    if (words_.size() != other.words_.size()) {
        return words_.size() <=> other.words_.size();
    }
    return std::lexicographical_compare_three_way(words_.rbegin(), words_.rend(), other.words_.rbegin(),
                                                  other.words_.rend());
}

void RuleSet::trim() {
    while (!words_.empty() && words_.back() == 0) {
        words_.pop_back();
    }
}

} // namespace schedscope
