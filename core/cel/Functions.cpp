#include "cel/Functions.h"

#include "model/Fields.h"
#include "model/Strings.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>
#include <fmt/format.h>
#include <re2/re2.h>

#include <cmath>
#include <map>

namespace schedscope::cel {
namespace {

using Int = std::int64_t;
using Uint = std::uint64_t;

constexpr std::size_t mostStringBytes = 1U << 20U;

const std::string& textAt(Arguments arguments, std::size_t index) {
    return arguments[index].get<std::string>();
}

/// For functions that count code points, which here are taken to be bytes.
const std::string& asciiAt(Arguments arguments, std::size_t index) {
    const std::string& text = textAt(arguments, index);
    if (!std::ranges::all_of(text, absl::ascii_isascii)) {
        throw Unsupported(Text::tr("it counts or trims characters in text that is not ASCII"));
    }
    return text;
}

void checkGrowth(std::size_t bytes) {
    if (bytes > mostStringBytes) {
        throw Unsupported(Text::tr("it may build a string of more than %1 bytes", mostStringBytes));
    }
}

template <class Number>
Value narrowed(absl::int128 wide) {
    if (wide < std::numeric_limits<Number>::min() || wide > std::numeric_limits<Number>::max()) {
        throw RuntimeError("integer overflow");
    }
    return {static_cast<Number>(wide)};
}

template <class Operation>
Value arithmetic(Arguments arguments) {
    constexpr bool isModulus = std::is_same_v<Operation, std::modulus<>>;
    if constexpr (!isModulus) {
        if (const auto* real = arguments[0].as<double>()) {
            return {Operation()(*real, arguments[1].get<double>())};
        }
    }
    const bool isSigned = arguments[0].as<Int>() != nullptr;
    const auto wide = [&](const Value& value) {
        return isSigned ? absl::int128(value.get<Int>()) : absl::int128(value.get<Uint>());
    };
    const absl::int128 left = wide(arguments[0]);
    const absl::int128 right = wide(arguments[1]);
    if (right == 0 && (isModulus || std::is_same_v<Operation, std::divides<>>)) {
        throw RuntimeError(isModulus ? "modulus by zero" : "division by zero");
    }
    return isSigned ? narrowed<Int>(Operation()(left, right)) : narrowed<Uint>(Operation()(left, right));
}

Value plus(Arguments arguments) {
    if (const auto* text = arguments[0].as<std::string>()) {
        return {*text + textAt(arguments, 1)};
    }
    if (const auto* list = arguments[0].as<List>()) {
        List joined = *list;
        std::ranges::copy(arguments[1].get<List>(), std::back_inserter(joined));
        return Value::of(std::move(joined));
    }
    return arithmetic<std::plus<>>(arguments);
}

Value negate(Arguments arguments) {
    const auto* real = arguments[0].as<double>();
    return real == nullptr ? narrowed<Int>(-absl::int128(arguments[0].get<Int>())) : Value{-*real};
}

Value isIn(Arguments arguments) {
    const auto* list = arguments[1].as<List>();
    // Unlike a lookup, `in` does not see the empty default of an unknown domain.
    return {list != nullptr ? contains(*list, arguments[0])
                            : Map{arguments[1].get<Map>().entries}.find(arguments[0]).has_value()};
}

Value size(Arguments arguments) {
    if (const auto* text = arguments[0].as<std::string>()) {
        const auto startsCharacter = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; };
        return {Int{std::ranges::count_if(*text, startsCharacter)}};
    }
    const auto* list = arguments[0].as<List>();
    return {Int{list != nullptr ? std::ssize(*list) : std::ssize(arguments[0].get<Map>().entries)}};
}

template <class Number>
Value convert(Arguments arguments) {
    return std::visit(
        []<class T>(const T& held) -> Value {
            if constexpr (std::is_same_v<T, std::string>) {
                if (const auto number = parseNumber<Number>(held)) {
                    return {*number};
                }
                throw RuntimeError(
                    fmt::format("type conversion error from 'string' to '{}'", std::is_same_v<Number, double> ? "double"
                                                                               : std::is_signed_v<Number>     ? "int"
                                                                                                          : "uint"));
            } else if constexpr (!std::is_arithmetic_v<T> || std::is_same_v<T, bool>) {
                Value::throwNoOverload();
            } else if constexpr (std::is_same_v<Number, double>) {
                return {static_cast<double>(held)};
            } else {
                const bool isInRange = std::abs(static_cast<double>(held)) < 1e20;
                return narrowed<Number>(isInRange ? absl::int128(held) : absl::Int128Max());
            }
        },
        arguments[0].data);
}

const RE2& checked(const RE2& pattern) {
    if (!pattern.ok()) {
        throw RuntimeError("error parsing regexp: " + pattern.error());
    }
    return pattern;
}

Value findPattern(Arguments arguments) {
    const std::string& text = textAt(arguments, 0);
    re2::StringPiece found;
    checked(RE2(textAt(arguments, 1), RE2::Quiet)).Match(text, 0, text.size(), RE2::UNANCHORED, &found, 1);
    return {std::string(found)};
}

Value substring(Arguments arguments) {
    const std::string& text = asciiAt(arguments, 0);
    const Int start = arguments[1].get<Int>();
    const Int end = arguments.size() > 2 ? arguments[2].get<Int>() : std::ssize(text);
    if (start < 0 || start > end || end > std::ssize(text)) {
        throw RuntimeError("index out of range: " +
                           std::to_string(start < 0 || start > std::ssize(text) ? start : end));
    }
    return {text.substr(start, end - start)};
}

Value indexOf(Arguments arguments) {
    if (const auto* list = arguments[0].as<List>()) {
        const auto found = std::ranges::find(*list, arguments[1]);
        return {Int{found == list->end() ? -1 : found - list->begin()}};
    }
    return {static_cast<Int>(asciiAt(arguments, 0).find(textAt(arguments, 1)))};
}

Value replace(Arguments arguments) {
    if (textAt(arguments, 1).empty()) {
        throw Unsupported(Text::tr("it replaces an empty string"));
    }
    checkGrowth(textAt(arguments, 0).size() * textAt(arguments, 2).size());
    return {absl::StrReplaceAll(textAt(arguments, 0), {{textAt(arguments, 1), textAt(arguments, 2)}})};
}

Value splitText(Arguments arguments) {
    const std::string& separator = textAt(arguments, 1);
    List parts;
    for (const auto part :
         absl::StrSplit(separator.empty() ? asciiAt(arguments, 0) : textAt(arguments, 0), separator)) {
        parts.push_back({std::string(part)});
    }
    return Value::of(std::move(parts));
}

Value join(Arguments arguments) {
    const List& parts = arguments[0].get<List>();
    const std::string separator = arguments.size() > 1 ? textAt(arguments, 1) : "";
    checkGrowth(parts.size() * separator.size());
    std::string joined;
    for (const Value& part : parts) {
        joined += (&part == parts.data() ? "" : separator) + part.get<std::string>();
    }
    return {joined};
}

std::optional<Quantity> parseQuantity(const std::string& text) {
    return text == trimmed(text) ? Quantity::parse(text) : std::nullopt;
}

Value toQuantity(Arguments arguments) {
    const auto quantity = parseQuantity(textAt(arguments, 0));
    if (!quantity) {
        throw RuntimeError(
            "quantities must match the regular expression '^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'");
    }
    return {*quantity};
}

Quantity quantityOrInt(const Value& value) {
    const auto* units = value.as<Int>();
    return units == nullptr ? value.get<Quantity>() : Quantity::ofUnits(*units);
}

Value asInteger(Arguments arguments) {
    if (!arguments[0].get<Quantity>().isWhole()) {
        throw RuntimeError("cannot convert value to integer");
    }
    return {arguments[0].get<Quantity>().units()};
}

/// For quantities and versions: -1, 0 or 1.
Int orderOf(Arguments arguments) {
    const auto* quantity = arguments[0].as<Quantity>();
    const auto order = quantity != nullptr ? *quantity <=> arguments[1].get<Quantity>()
                                           : arguments[0].get<Semver>() <=> arguments[1].get<Semver>();
    return (std::is_gt(order) ? 1 : 0) - (std::is_lt(order) ? 1 : 0);
}

template <std::size_t Index>
Value versionPart(Arguments arguments) {
    return {static_cast<Int>(arguments[0].get<Semver>().numbers[Index])};
}

Value heldValue(Arguments arguments) {
    const auto& held = arguments[0].get<Optional>().value;
    if (!held && arguments.size() == 1) {
        throw RuntimeError("optional.none() dereference");
    }
    return held ? *held : arguments[1];
}

using Signature = std::pair<std::string_view, std::size_t>;

const std::map<Signature, Function> functions = {
    {{"==", 2}, [](Arguments a) { return Value{a[0] == a[1]}; }},
    {{"!=", 2}, [](Arguments a) { return Value{a[0] != a[1]}; }},
    {{"<", 2}, [](Arguments a) { return Value{std::is_lt(a[0].compare(a[1]))}; }},
    {{"<=", 2}, [](Arguments a) { return Value{std::is_lteq(a[0].compare(a[1]))}; }},
    {{">", 2}, [](Arguments a) { return Value{std::is_gt(a[0].compare(a[1]))}; }},
    {{">=", 2}, [](Arguments a) { return Value{std::is_gteq(a[0].compare(a[1]))}; }},
    {{"!", 1}, [](Arguments a) { return Value{!a[0].get<bool>()}; }},
    {{"-", 1}, negate},
    {{"+", 2}, plus},
    {{"-", 2}, arithmetic<std::minus<>>},
    {{"*", 2}, arithmetic<std::multiplies<>>},
    {{"/", 2}, arithmetic<std::divides<>>},
    {{"%", 2}, arithmetic<std::modulus<>>},
    {{"in", 2}, isIn},
    {{"size", 1}, size},
    {{"int", 1}, convert<Int>},
    {{"uint", 1}, convert<Uint>},
    {{"double", 1}, convert<double>},
    {{"string", 1}, [](Arguments a) { return Value{a[0].str()}; }},
    {{"dyn", 1}, [](Arguments a) { return a[0]; }},

    {{"contains", 2}, [](Arguments a) { return Value{hasPart(textAt(a, 0), textAt(a, 1))}; }},
    {{"startsWith", 2}, [](Arguments a) { return Value{textAt(a, 0).starts_with(textAt(a, 1))}; }},
    {{"endsWith", 2}, [](Arguments a) { return Value{textAt(a, 0).ends_with(textAt(a, 1))}; }},
    {{"matches", 2},
     [](Arguments a) { return Value{RE2::PartialMatch(textAt(a, 0), checked(RE2(textAt(a, 1), RE2::Quiet)))}; }},
    {{"find", 2}, findPattern},
    {{"lowerAscii", 1}, [](Arguments a) { return Value{lowercased(textAt(a, 0))}; }},
    {{"upperAscii", 1}, [](Arguments a) { return Value{absl::AsciiStrToUpper(textAt(a, 0))}; }},
    {{"trim", 1}, [](Arguments a) { return Value{std::string(trimmed(asciiAt(a, 0)))}; }},
    {{"indexOf", 2}, indexOf},
    {{"substring", 2}, substring},
    {{"substring", 3}, substring},
    {{"replace", 3}, replace},
    {{"split", 2}, splitText},
    {{"join", 1}, join},
    {{"join", 2}, join},

    {{"quantity", 1}, toQuantity},
    {{"isQuantity", 1}, [](Arguments a) { return Value{parseQuantity(textAt(a, 0)).has_value()}; }},
    {{"add", 2}, [](Arguments a) { return Value{a[0].get<Quantity>() + quantityOrInt(a[1])}; }},
    {{"sub", 2}, [](Arguments a) { return Value{a[0].get<Quantity>() - quantityOrInt(a[1])}; }},
    {{"sign", 1},
     [](Arguments a) {
         return Value{orderOf(std::array{a[0], Value{Quantity()}})};
     }},
    {{"isInteger", 1}, [](Arguments a) { return Value{a[0].get<Quantity>().isWhole()}; }},
    {{"asInteger", 1}, asInteger},
    {{"asApproximateFloat", 1}, [](Arguments a) { return Value{a[0].get<Quantity>().approximate()}; }},
    {{"compareTo", 2}, [](Arguments a) { return Value{orderOf(a)}; }},
    {{"isGreaterThan", 2}, [](Arguments a) { return Value{orderOf(a) > 0}; }},
    {{"isLessThan", 2}, [](Arguments a) { return Value{orderOf(a) < 0}; }},

    {{"semver", 1}, [](Arguments a) { return Value{Semver::parseOrThrow(textAt(a, 0))}; }},
    {{"isSemver", 1}, [](Arguments a) { return Value{Semver::parse(textAt(a, 0)).has_value()}; }},
    {{"major", 1}, versionPart<0>},
    {{"minor", 1}, versionPart<1>},
    {{"patch", 1}, versionPart<2>},

    {{"hasValue", 1}, [](Arguments a) { return Value{a[0].get<Optional>().value != nullptr}; }},
    {{"value", 1}, heldValue},
    {{"orValue", 2}, heldValue},
};

} // namespace

Function findFunction(std::string_view name, std::size_t argumentCount) {
    const auto found = functions.find({name, argumentCount});
    return found == functions.end() ? nullptr : found->second;
}

std::optional<Value> lookUp(const Value& container, const Value& key) {
    const auto* list = container.as<List>();
    if (list == nullptr) {
        return container.get<Map>().find(key);
    }
    const Int index = convert<Int>({&key, 1}).get<Int>();
    return index >= 0 && index < std::ssize(*list) ? std::optional((*list)[index]) : std::nullopt;
}

} // namespace schedscope::cel
