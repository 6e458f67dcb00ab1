#pragma once

#include "model/Error.h"

#include <atomic>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace schedscope {

/// An immutable JSON value of one word. Copies, and equal subtrees made by a DocumentPool, share memory.
///
/// Reading is as lenient as the API server about absence and as strict about types: null reads as empty,
/// and any other wrong type throws BadValue.
class Document {
public:
    enum class Type : std::uint8_t { Null, Bool, Integer, Real, String, List, Mapping };
    struct Member;
    using Path = std::initializer_list<std::string_view>;

    Document() = default;
    Document(std::string_view text);
    Document(const char* text) : Document(std::string_view(text)) {}
    Document(const std::string& text) : Document(std::string_view(text)) {}
    Document(const Symbol& text) : Document(text.view()) {}
    Document(bool flag) : Document(Type::Bool, flag ? 1 : 0) {}
    Document(std::integral auto number) : Document(Type::Integer, static_cast<std::int64_t>(number)) {}
    explicit Document(double number);
    static Document list(std::vector<Document> items);
    /// Members are kept sorted by key. Of a repeated key, the last wins.
    static Document mapping(std::vector<Member> members);

    Document(const Document& other) noexcept;
    Document(Document&& other) noexcept : node_(std::exchange(other.node_, nullptr)) {}
    Document& operator=(Document other) noexcept {
        std::swap(node_, other.node_);
        return *this;
    }
    ~Document() {
        if (node_ != nullptr) {
            release();
        }
    }

    Type type() const { return node_ == nullptr ? Type::Null : node_->type; }
    bool isNull() const { return node_ == nullptr; }
    bool isMapping() const { return type() == Type::Mapping; }

    bool flag() const;
    std::int64_t integer(std::int64_t ifNull = 0) const;
    double real() const;
    std::string_view text(std::string_view ifNull = {}) const { return holds(Type::String) ? payload() : ifNull; }
    Symbol symbol() const { return Symbol(text()); }
    std::span<const Document> items() const { return holds(Type::List) ? children() : std::span<const Document>(); }
    std::span<const Member> members() const;

    /// Null if the key is absent.
    const Document& operator[](std::string_view key) const;
    const Document& at(Path path) const;
    bool has(std::string_view key) const { return !(*this)[key].isNull(); }

    /// A copy with `value` at `path`; mappings are made on the way. A null value removes the key.
    [[nodiscard]] Document with(Path path, const Document& value) const;
    /// Like `with`, unless `path` has a value already.
    [[nodiscard]] Document withDefault(Path path, const Document& value) const;
    /// A copy with `item` at the end of the list at `path`.
    [[nodiscard]] Document withAppended(Path path, const Document& item) const;
    /// An equal document that shares memory with `like` wherever the two have the same at the same place.
    [[nodiscard]] Document sharingWith(const Document& like) const;

    /// The memory that it holds and does not share with `other` at the same place.
    std::size_t bytesApartFrom(const Document& other) const;

    std::uint32_t hash() const { return node_ == nullptr ? 0 : node_->hash; }
    bool operator==(const Document& other) const;

private:
    friend class DocumentPool;

    /// The header of one allocation. The bytes, number, items or members follow it.
    struct alignas(8) Node {
        std::atomic<std::uint32_t> references;
        std::uint32_t hash;
        std::uint32_t bytes;
        Type type;
    };

    Document(Type type, std::int64_t bits);
    static Document leaf(Type type, std::string_view bytes, std::uint32_t hash);
    static Document branch(Type type, std::span<Document> children, std::uint32_t hash);
    static std::uint32_t hashOf(Type type, std::string_view bytes);
    static std::uint32_t hashOf(Type type, std::span<const Document> children);
    static std::span<Document> normalize(std::span<Member> members);

    bool holds(Type expected) const {
        if (!isNull() && node_->type != expected) {
            refuseAs(expected);
        }
        return !isNull();
    }
    [[noreturn]] void refuseAs(Type expected) const;
    std::string_view payload() const { return {reinterpret_cast<const char*>(node_ + 1), node_->bytes}; }
    std::span<const Document> children() const {
        return {reinterpret_cast<const Document*>(node_ + 1), node_->bytes / sizeof(Document)};
    }
    Document replaced(std::span<const std::string_view> path, const Document& value) const;
    void release() noexcept;

    Node* node_ = nullptr;
};

struct Document::Member {
    Document key;
    Document value;
};

inline std::span<const Document::Member> Document::members() const {
    if (!holds(Type::Mapping)) {
        return {};
    }
    return {reinterpret_cast<const Member*>(node_ + 1), node_->bytes / sizeof(Member)};
}

/// A value is wrong. Whoever holds the whole document turns `where` into a field path and a line.
class BadValue : public Error {
public:
    BadValue(const Document& where, Text cause) : Error(std::move(cause)), where_(&where) {}

    const Document* where() const { return where_; }

private:
    const Document* where_;
};

/// A value of the wrong type or form, or a field that does not exist: it cannot even be decoded.
class Malformed : public BadValue {
public:
    using BadValue::BadValue;
};

/// Makes documents that share their subtrees with recently made equal ones. For one thread.
class DocumentPool {
public:
    Document text(std::string_view text);
    Document share(Document scalar);
    /// `list` and `mapping` move from their arguments.
    Document list(std::span<Document> items);
    Document mapping(std::span<Document::Member> members);

private:
    Document branch(Document::Type type, std::span<Document> children);
    Document& slot(std::uint32_t hash) { return recent_[hash % recent_.size()]; }

    // A cache, not a set: unique values such as UIDs cannot make it grow.
    std::vector<Document> recent_ = std::vector<Document>(std::size_t{1} << 15U);
};

} // namespace schedscope
