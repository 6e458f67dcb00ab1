#include "model/Document.h"

#include <absl/hash/hash.h>

#include <algorithm>
#include <bit>
#include <cstring>
#include <memory>

namespace schedscope {
namespace {

const Document null;

bool isBranch(Document::Type type) {
    return type == Document::Type::List || type == Document::Type::Mapping;
}

Text typeText(Document::Type type) {
    switch (type) {
    case Document::Type::Bool:
        return Text::tr("true or false");
    case Document::Type::Integer:
        return Text::tr("a whole number");
    case Document::Type::Real:
        return Text::tr("a decimal number");
    case Document::Type::String:
        return Text::tr("a string");
    case Document::Type::List:
        return Text::tr("a list");
    default:
        return Text::tr("a mapping");
    }
}

Text typeMismatch(Document::Type expected, Document::Type found) {
    if (expected == Document::Type::String && found == Document::Type::Bool) {
        return Text::tr("expected a string, but YAML reads this word as a boolean: put it in quotes");
    }
    if (expected == Document::Type::String && !isBranch(found)) {
        return Text::tr("expected a string, but this is a number: put it in quotes");
    }
    return Text::tr("expected %1, found %2", typeText(expected), typeText(found));
}

std::int64_t bitsOf(std::string_view payload) {
    std::int64_t bits = 0;
    std::memcpy(&bits, payload.data(), sizeof bits);
    return bits;
}

} // namespace

Document::Document(std::string_view text) : Document(leaf(Type::String, text, hashOf(Type::String, text))) {}

Document::Document(double number) : Document(Type::Real, std::bit_cast<std::int64_t>(number)) {}

Document::Document(Type type, std::int64_t bits) {
    const std::string_view bytes(reinterpret_cast<const char*>(&bits), sizeof bits);
    *this = leaf(type, bytes, hashOf(type, bytes));
}

Document::Document(const Document& other) noexcept : node_(other.node_) {
    if (node_ != nullptr) {
        node_->references.fetch_add(1, std::memory_order_relaxed);
    }
}

Document Document::list(std::vector<Document> items) {
    return branch(Type::List, items, hashOf(Type::List, items));
}

Document Document::mapping(std::vector<Member> members) {
    const auto children = normalize(members);
    return branch(Type::Mapping, children, hashOf(Type::Mapping, children));
}

Document Document::leaf(Type type, std::string_view bytes, std::uint32_t hash) {
    Document result;
    result.node_ =
        new (::operator new(sizeof(Node) + bytes.size())) Node{1, hash, static_cast<std::uint32_t>(bytes.size()), type};
    std::ranges::copy(bytes, reinterpret_cast<char*>(result.node_ + 1));
    return result;
}

Document Document::branch(Type type, std::span<Document> children, std::uint32_t hash) {
    Document result;
    result.node_ = new (::operator new(sizeof(Node) + children.size_bytes()))
        Node{1, hash, static_cast<std::uint32_t>(children.size_bytes()), type};
    std::uninitialized_move(children.begin(), children.end(), reinterpret_cast<Document*>(result.node_ + 1));
    return result;
}

std::uint32_t Document::hashOf(Type type, std::string_view bytes) {
    return static_cast<std::uint32_t>(absl::HashOf(type, bytes));
}

std::uint32_t Document::hashOf(Type type, std::span<const Document> children) {
    auto hash = static_cast<std::size_t>(type);
    for (const Document& child : children) {
        hash = Symbol::mix(hash + child.hash());
    }
    return static_cast<std::uint32_t>(hash);
}

std::span<Document> Document::normalize(std::span<Member> members) {
    const auto key = [](const Member& member) { return member.key.payload(); };
    auto end = members.end();
    if (std::ranges::adjacent_find(members, std::greater_equal(), key) != end) {
        std::ranges::reverse(members);
        std::ranges::stable_sort(members, {}, key);
        end = std::ranges::unique(members, {}, key).begin();
    }
    static_assert(sizeof(Member) == 2 * sizeof(Document));
    return {reinterpret_cast<Document*>(members.data()), 2 * static_cast<std::size_t>(end - members.begin())};
}

void Document::release() noexcept {
    if (node_->references.fetch_sub(1, std::memory_order_acq_rel) == 1) {
        if (isBranch(type())) {
            std::ranges::destroy(children());
        }
        ::operator delete(node_);
    }
}

void Document::refuseAs(Type expected) const {
    throw Malformed(*this, typeMismatch(expected, type()));
}

bool Document::flag() const {
    return holds(Type::Bool) && bitsOf(payload()) != 0;
}

std::int64_t Document::integer(std::int64_t ifNull) const {
    return holds(Type::Integer) ? bitsOf(payload()) : ifNull;
}

double Document::real() const {
    return holds(Type::Real) ? std::bit_cast<double>(bitsOf(payload())) : 0;
}

const Document& Document::operator[](std::string_view key) const {
    for (const Member& member : members()) {
        if (member.key.payload() == key) {
            return member.value;
        }
    }
    return null;
}

const Document& Document::at(Path path) const {
    const Document* current = this;
    for (const std::string_view key : path) {
        current = &(*current)[key];
    }
    return *current;
}

Document Document::replaced(std::span<const std::string_view> path, const Document& value) const {
    if (path.empty()) {
        return value;
    }
    const Document& old = (*this)[path.front()];
    if (old.isNull() && value.isNull()) {
        return *this;
    }
    std::vector<Member> result(members().begin(), members().end());
    std::erase_if(result, [&](const Member& member) { return member.key.payload() == path.front(); });
    if (Document child = old.replaced(path.subspan(1), value); !child.isNull()) {
        result.push_back({path.front(), std::move(child)});
    }
    return mapping(std::move(result));
}

Document Document::with(Path path, const Document& value) const {
    return replaced(path, value);
}

Document Document::withDefault(Path path, const Document& value) const {
    return at(path).isNull() ? with(path, value) : *this;
}

Document Document::withAppended(Path path, const Document& item) const {
    const auto old = at(path).items();
    std::vector<Document> result(old.begin(), old.end());
    result.push_back(item);
    return with(path, list(std::move(result)));
}

Document Document::sharingWith(const Document& like) const {
    if (*this == like) {
        return like;
    }
    if (type() != like.type() || !isBranch(type())) {
        return *this;
    }
    std::vector<Document> shared;
    if (isMapping()) {
        for (const auto& [key, value] : members()) {
            shared.insert(shared.end(), {key, value.sharingWith(like[key.payload()])});
        }
    } else {
        const auto others = like.items();
        for (const Document& item : items()) {
            shared.push_back(item.sharingWith(shared.size() < others.size() ? others[shared.size()] : null));
        }
    }
    return branch(type(), shared, hash());
}

std::size_t Document::bytesApartFrom(const Document& other) const {
    if (isNull() || node_ == other.node_) {
        return 0;
    }
    const Document& like = type() == other.type() ? other : null;
    std::size_t bytes = sizeof(Node) + node_->bytes;
    for (const auto& [key, value] : isMapping() ? members() : std::span<const Member>()) {
        bytes += value.bytesApartFrom(like[key.payload()]);
    }
    for (std::size_t index = 0; type() == Type::List && index < items().size(); ++index) {
        bytes += items()[index].bytesApartFrom(index < like.items().size() ? like.items()[index] : null);
    }
    return bytes;
}

bool Document::operator==(const Document& other) const {
    if (node_ == other.node_) {
        return true;
    }
    if (hash() != other.hash() || type() != other.type()) {
        return false;
    }
    return isBranch(type()) ? std::ranges::equal(children(), other.children()) : payload() == other.payload();
}

Document DocumentPool::text(std::string_view text) {
    const auto hash = Document::hashOf(Document::Type::String, text);
    Document& known = slot(hash);
    if (known.type() != Document::Type::String || known.payload() != text) {
        known = Document::leaf(Document::Type::String, text, hash);
    }
    return known;
}

Document DocumentPool::share(Document scalar) {
    Document& known = slot(scalar.hash());
    if (known != scalar) {
        known = std::move(scalar);
    }
    return known;
}

Document DocumentPool::list(std::span<Document> items) {
    return branch(Document::Type::List, items);
}

Document DocumentPool::mapping(std::span<Document::Member> members) {
    return branch(Document::Type::Mapping, Document::normalize(members));
}

Document DocumentPool::branch(Document::Type type, std::span<Document> children) {
    const auto hash = Document::hashOf(type, children);
    Document& known = slot(hash);
    if (known.type() != type || known.hash() != hash || !std::ranges::equal(known.children(), children)) {
        known = Document::branch(type, children, hash);
    }
    return known;
}

} // namespace schedscope
