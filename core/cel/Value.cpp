#include "cel/Value.h"

#include "model/Strings.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>

namespace schedscope::cel {
namespace {

/// Holds every 64-bit integer exactly, where `double` would not.
std::optional<long double> numberOf(const Value& value) {
    if (const auto* integer = value.as<std::int64_t>()) {
        return *integer;
    }
    if (const auto* natural = value.as<std::uint64_t>()) {
        return *natural;
    }
    const auto* real = value.as<double>();
    return real == nullptr ? std::nullopt : std::optional<long double>(*real);
}

std::strong_ordering comparePrerelease(const std::string& first, const std::string& second) {
    const auto rank = [](const std::string& part) {
        const auto number = parseNumber<std::uint64_t>(part);
        return std::tuple(!number, number.value_or(0), std::string_view(part));
    };
    return rank(first) <=> rank(second);
}

} // namespace

std::optional<Semver> Semver::parse(std::string_view text) {
    static const std::string number = "0|[1-9][0-9]*";
    static const std::string part = "(?:" + number + "|[0-9]*[A-Za-z-][0-9A-Za-z-]*)";
    static const RE2 pattern(fmt::format(
        R"(({0})\.({0})\.({0})(?:-({1}(?:\.{1})*))?(?:\+[0-9A-Za-z-]+(?:\.[0-9A-Za-z-]+)*)?)", number, part));
    Semver version;
    std::string prerelease;
    auto& [first, second, third] = version.numbers;
    if (!RE2::FullMatch(text, pattern, &first, &second, &third, &prerelease)) {
        return std::nullopt;
    }
    for (const std::string_view each : split(prerelease, '.')) {
        version.prerelease.emplace_back(each);
    }
    return version;
}

Semver Semver::parseOrThrow(std::string_view text) {
    auto version = parse(text);
    if (!version) {
        throw RuntimeError(text.empty()                        ? "Version string empty"
                           : std::ranges::count(text, '.') < 2 ? "No Major.Minor.Patch elements found"
                                                               : fmt::format("invalid semantic version: {}", text));
    }
    return std::move(*version);
}

std::strong_ordering Semver::operator<=>(const Semver& other) const {
    const auto order = std::pair(numbers, prerelease.empty()) <=> std::pair(other.numbers, other.prerelease.empty());
    return std::is_neq(order)
               ? order
               : std::lexicographical_compare_three_way(prerelease.begin(), prerelease.end(), other.prerelease.begin(),
                                                        other.prerelease.end(), comparePrerelease);
}

std::optional<Value> Map::find(const Value& key) const {
    const auto found = std::ranges::find(entries, key, &std::pair<Value, Value>::first);
    if (found != entries.end()) {
        return found->second;
    }
    return defaultsToEmpty ? std::optional(Value::of(Map())) : std::nullopt;
}

Value Value::maybe(const std::optional<Value>& value) {
    return {Optional{value ? std::make_shared<const Value>(*value) : nullptr}};
}

std::size_t Value::weight() const {
    std::size_t total = 1;
    if (const auto* text = as<std::string>()) {
        total += text->size() / 8;
    } else if (const auto* optional = as<Optional>(); optional != nullptr && optional->value) {
        total += optional->value->weight();
    } else if (const auto* list = as<List>()) {
        std::ranges::for_each(*list, [&](const Value& item) { total += item.weight(); });
    } else if (const auto* map = as<Map>()) {
        std::ranges::for_each(map->entries,
                              [&](const auto& entry) { total += entry.first.weight() + entry.second.weight(); });
    }
    return total;
}

std::string Value::str() const {
    return std::visit(
        []<class T>(const T& held) -> std::string {
            if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, std::string>) {
                return fmt::to_string(held);
            } else {
                throwNoOverload();
            }
        },
        data);
}

bool Value::operator==(const Value& other) const {
    if (const auto number = numberOf(*this)) {
        return number == numberOf(other);
    }
    if (data.index() != other.data.index()) {
        return false;
    }
    return std::visit(
        [&]<class T>(const T& held) {
            const T& theirs = std::get<T>(other.data);
            if constexpr (std::is_same_v<T, Optional>) {
                return held.value && theirs.value ? *held.value == *theirs.value : held.value == theirs.value;
            } else if constexpr (std::is_same_v<T, std::shared_ptr<const List>>) {
                return *held == *theirs;
            } else if constexpr (std::is_same_v<T, std::shared_ptr<const Map>>) {
                return std::ranges::is_permutation(held->entries, theirs->entries);
            } else {
                return held == theirs;
            }
        },
        data);
}

std::partial_ordering Value::compare(const Value& other) const {
    const auto number = numberOf(*this);
    const auto otherNumber = numberOf(other);
    if (number && otherNumber) {
        return *number <=> *otherNumber;
    }
    if (const auto* text = as<std::string>()) {
        return *text <=> other.get<std::string>();
    }
    return get<bool>() <=> other.get<bool>();
}

void Value::throwNoOverload() {
    throw RuntimeError("no such overload");
}

} // namespace schedscope::cel
