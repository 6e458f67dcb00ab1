#include "snapshot/YamlScalar.h"

#include "model/Fields.h"
#include "model/Strings.h"

#include <fmt/format.h>

#include <cmath>

namespace schedscope {
namespace {

constexpr std::string_view nulls[] = {"", "~", "null", "Null", "NULL"};
constexpr std::string_view truths[] = {"true", "True", "TRUE", "y", "Y", "yes", "Yes", "YES", "on", "On", "ON"};
constexpr std::string_view falsehoods[] = {"false", "False", "FALSE", "n", "N", "no", "No", "NO", "off", "Off", "OFF"};

std::optional<std::string> resolveInteger(std::string_view text) {
    const bool negative = takePrefix(text, "-");
    if (!negative) {
        takePrefix(text, "+");
    }
    int base = text.size() > 1 && text.front() == '0' ? 8 : 10;
    for (const auto& [prefix, itsBase] :
         {std::pair("0x", 16), {"0X", 16}, {"0o", 8}, {"0O", 8}, {"0b", 2}, {"0B", 2}}) {
        if (takePrefix(text, prefix)) {
            base = itsBase;
            break;
        }
    }
    const auto size = text.starts_with('+') ? std::nullopt : parseNumber<std::uint64_t>(text, base);
    if (!size || (negative && *size > std::uint64_t{1} << 63U)) {
        return std::nullopt;
    }
    return (negative && *size != 0 ? "-" : "") + std::to_string(*size);
}

} // namespace

std::optional<std::string> resolvePlainScalar(std::string_view text) {
    if (text.size() <= 5) {
        if (contains(nulls, text)) {
            return "null";
        }
        if (contains(truths, text) || contains(falsehoods, text)) {
            return contains(truths, text) ? "true" : "false";
        }
    }
    if (!hasPart("+-.0123456789", text.substr(0, 1))) {
        return std::nullopt;
    }
    std::string digits(text);
    std::erase(digits, '_');
    if (auto integer = resolveInteger(digits)) {
        return integer;
    }
    const auto real = parseNumber<double>(digits);
    return real && std::isfinite(*real) ? std::optional(fmt::to_string(*real)) : std::nullopt;
}

} // namespace schedscope
