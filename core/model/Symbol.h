#pragma once

#include <atomic>
#include <compare>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace schedscope {

/// An interned string: one word that compares for equality by address and orders by text.
/// The text is freed with its last Symbol, so a long-lived process keeps no dead names.
class Symbol {
public:
    Symbol() = default;
    explicit Symbol(std::string_view text);
    Symbol(const Symbol& other) noexcept : entry_(other.entry_) {
        if (entry_ != nullptr) {
            entry_->references.fetch_add(1, std::memory_order_relaxed);
        }
    }
    Symbol(Symbol&& other) noexcept : entry_(std::exchange(other.entry_, nullptr)) {}
    Symbol& operator=(Symbol other) noexcept {
        std::swap(entry_, other.entry_);
        return *this;
    }
    ~Symbol() {
        if (entry_ != nullptr) {
            release();
        }
    }

    bool empty() const { return entry_ == nullptr; }
    std::string_view view() const { return empty() ? std::string_view() : std::string_view(entry_->text); }
    std::string str() const { return std::string(view()); }

    /// Differs from run to run: never let it decide an order that a user sees.
    std::size_t hash() const { return mix(reinterpret_cast<std::uintptr_t>(entry_)); }

    static std::size_t mix(std::uint64_t value) {
        value *= 0x9E3779B97F4A7C15U;
        return value ^ (value >> 32U);
    }

    bool operator==(const Symbol& other) const { return entry_ == other.entry_; }
    bool operator==(std::string_view text) const { return view() == text; }
    std::strong_ordering operator<=>(const Symbol& other) const { return view() <=> other.view(); }

private:
    struct Entry {
        std::atomic<std::uint32_t> references;
        std::string text;
    };
    struct Shard;

    static Shard& shardOf(std::size_t hash);
    void release() noexcept;

    Entry* entry_ = nullptr;
};

/// Two symbols as one key, such as a namespace and a name.
struct SymbolPair {
    Symbol first;
    Symbol second;

    std::size_t hash() const { return Symbol::mix(first.hash() + 3 * second.hash()); }
    bool operator==(const SymbolPair&) const = default;
    auto operator<=>(const SymbolPair&) const = default;
};

/// The hasher for keys that have a `hash()`.
struct MemberHash {
    template <class Key>
    std::size_t operator()(const Key& key) const {
        return key.hash();
    }
};

} // namespace schedscope
