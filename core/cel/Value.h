#pragma once

#include "model/Quantity.h"

#include <memory>
#include <variant>

/// The part of the Common Expression Language that device selectors use.
namespace schedscope::cel {

/// An error in CEL's own sense, such as a missing key: the real scheduler would meet it too.
struct RuntimeError : Error {
    using Error::Error;
};

/// The expression is beyond this implementation or its limits, so its value is unknown.
struct Unsupported : Error {
    using Error::Error;
};

struct Semver {
    std::array<std::uint64_t, 3> numbers{};
    std::vector<std::string> prerelease;

    static std::optional<Semver> parse(std::string_view text);
    static Semver parseOrThrow(std::string_view text);

    bool operator==(const Semver&) const = default;
    std::strong_ordering operator<=>(const Semver& other) const;
};

struct Value;
using List = std::vector<Value>;

struct Map {
    std::vector<std::pair<Value, Value>> entries;
    /// Every absent key reads as an empty map.
    bool defaultsToEmpty = false;

    std::optional<Value> find(const Value& key) const;
};

/// CEL's `optional`, as `.?name` and `[?key]` give it.
struct Optional {
    std::shared_ptr<const Value> value;
};

struct Value {
    std::variant<std::monostate, bool, std::int64_t, std::uint64_t, double, std::string, Quantity, Semver, Optional,
                 std::shared_ptr<const List>, std::shared_ptr<const Map>>
        data;

    static Value of(List list) { return {std::make_shared<const List>(std::move(list))}; }
    static Value of(Map map) { return {std::make_shared<const Map>(std::move(map))}; }
    static Value maybe(const std::optional<Value>& value);

    /// Null for another type.
    template <class T>
    const T* as() const {
        if constexpr (std::is_same_v<T, List> || std::is_same_v<T, Map>) {
            const auto* shared = std::get_if<std::shared_ptr<const T>>(&data);
            return shared == nullptr ? nullptr : shared->get();
        } else {
            return std::get_if<T>(&data);
        }
    }

    /// Throws "no such overload" for another type.
    template <class T>
    const T& get() const {
        const T* value = as<T>();
        if (value == nullptr) {
            throwNoOverload();
        }
        return *value;
    }

    /// The characters and items that it holds, at any depth: what copying or comparing it may cost.
    std::size_t weight() const;
    /// As `string()` and error messages write it.
    std::string str() const;

    /// Numbers of different types compare by value; other different types are unequal.
    bool operator==(const Value& other) const;
    /// For `<` and its kin. Throws RuntimeError for types that have no order.
    std::partial_ordering compare(const Value& other) const;

    [[noreturn]] static void throwNoOverload();
};

} // namespace schedscope::cel
