#pragma once

#include "model/Cow.h"

#include <algorithm>
#include <vector>

namespace schedscope {

/// A hash map that is copied in constant time: an edit copies only the path to its entry.
/// Keys have a `hash()`. The order of `forEach` means nothing.
template <class Key, class Value>
class SharedMap {
public:
    std::size_t size() const { return size_; }

    const Value* find(const Key& key) const {
        const Branch* branch = &*root_;
        for (std::size_t hash = key.hash(); !branch->children.empty(); hash /= fanOut) {
            branch = &*branch->children[hash % fanOut];
        }
        const auto found = std::ranges::find(branch->entries, key, &Entry::first);
        return found == branch->entries.end() ? nullptr : &found->second;
    }

    /// Inserts a default value if the key is new. The reference holds until the next edit.
    Value& edit(const Key& key) {
        auto& entries = leafOf(key).entries;
        if (const auto found = std::ranges::find(entries, key, &Entry::first); found != entries.end()) {
            return found->second;
        }
        ++size_;
        return entries.emplace_back(key, Value()).second;
    }

    void erase(const Key& key) {
        size_ -= std::erase_if(leafOf(key).entries, [&](const Entry& entry) { return entry.first == key; });
    }

    template <class Visitor>
    void forEach(const Visitor& visit) const {
        visitBranch(*root_, visit);
    }

private:
    using Entry = std::pair<Key, Value>;

    /// Has either entries or children.
    struct Branch {
        std::vector<Entry> entries;
        std::vector<Cow<Branch>> children;
    };

    static constexpr std::size_t fanOut = 16;
    static constexpr std::size_t leafSize = 24;
    static constexpr unsigned bitsPerLevel = 4;
    static constexpr unsigned usableBits = 32;

    Branch& leafOf(const Key& key) {
        Branch* branch = &root_.edit();
        for (unsigned shift = 0;; shift += bitsPerLevel) {
            if (branch->entries.size() >= leafSize && shift < usableBits) {
                branch->children.resize(fanOut);
                for (Entry& entry : std::exchange(branch->entries, {})) {
                    branch->children[(entry.first.hash() >> shift) % fanOut].edit().entries.push_back(std::move(entry));
                }
            }
            if (branch->children.empty()) {
                return *branch;
            }
            branch = &branch->children[(key.hash() >> shift) % fanOut].edit();
        }
    }

    template <class Visitor>
    static void visitBranch(const Branch& branch, const Visitor& visit) {
        for (const auto& [key, value] : branch.entries) {
            visit(key, value);
        }
        for (const Cow<Branch>& child : branch.children) {
            visitBranch(*child, visit);
        }
    }

    Cow<Branch> root_;
    std::size_t size_ = 0;
};

/// Several values for each key, in no particular order.
template <class Key, class Value>
class SharedMultiMap {
public:
    const std::vector<Value>& operator[](const Key& key) const {
        static const std::vector<Value> none;
        const auto* values = lists_.find(key);
        return values == nullptr ? none : **values;
    }

    void add(const Key& key, Value value) { lists_.edit(key).edit().push_back(std::move(value)); }

    /// Removes one value, which must be there.
    void remove(const Key& key, const Value& value) {
        auto& values = lists_.edit(key).edit();
        std::swap(*std::find(values.rbegin(), values.rend(), value), values.back());
        values.pop_back();
        if (values.empty()) {
            lists_.erase(key);
        }
    }

    template <class Visitor>
    void forEachKey(const Visitor& visit) const {
        lists_.forEach([&](const Key& key, const auto&) { visit(key); });
    }

private:
    SharedMap<Key, Cow<std::vector<Value>>> lists_;
};

} // namespace schedscope
