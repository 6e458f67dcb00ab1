#include "model/Quantity.h"

#include "model/Strings.h"
#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>
#include <fmt/format.h>

#include <algorithm>
#include <limits>

namespace schedscope {
namespace {

constexpr std::int64_t nanosPerUnit = 1'000'000'000;
constexpr std::int64_t mostUnits = std::numeric_limits<std::int64_t>::max();
constexpr std::string_view binaryLetters = "KMGTPE";
constexpr std::string_view decimalLetters = "num kMGTPE"; // 10^-9 upwards, in steps of 10^3.

struct Scale {
    std::int64_t tens = 0;
    int kibis = 0;
};

std::optional<Scale> parseSuffix(std::string_view suffix) {
    if (suffix.empty()) {
        return Scale{};
    }
    if (const auto at = binaryLetters.find(suffix[0]); at != std::string_view::npos && suffix.substr(1) == "i") {
        return Scale{0, static_cast<int>(at) + 1};
    }
    if (const auto at = decimalLetters.find(suffix[0]); at != std::string_view::npos && suffix.size() == 1) {
        return Scale{3 * static_cast<std::int64_t>(at) - 9, 0};
    }
    if (const auto exponent = parseNumber<std::int32_t>(suffix.substr(1));
        exponent && (suffix[0] == 'e' || suffix[0] == 'E')) {
        return Scale{*exponent, 0};
    }
    return std::nullopt;
}

void multiplyBy1024(std::string& digits) {
    int carry = 0;
    for (auto digit = digits.rbegin(); digit != digits.rend(); ++digit) {
        carry += (*digit - '0') * 1024;
        *digit = static_cast<char>('0' + carry % 10);
        carry /= 10;
    }
    digits.insert(0, std::to_string(carry));
}

/// digits x 10^tens, rounded up and capped. Decimal digits keep a long fraction exact.
absl::int128 toNanos(std::string_view digits, std::int64_t tens) {
    const absl::int128 cap = absl::int128(mostUnits) * nanosPerUnit;
    const auto whole =
        static_cast<std::size_t>(std::clamp<std::int64_t>(std::ssize(digits) + tens, 0, std::ssize(digits)));
    absl::int128 nanos = 0;
    for (const char digit : digits.substr(0, whole)) {
        nanos = std::min(nanos * 10 + (digit - '0'), cap);
    }
    for (; tens > 0 && nanos != 0 && nanos < cap; --tens) {
        nanos *= 10;
    }
    const bool hasRest = digits.find_first_not_of('0', whole) != std::string_view::npos;
    return std::min(nanos + (hasRest ? 1 : 0), cap);
}

std::string_view takeDigits(std::string_view& text) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    return digits;
}

/// Go trims Unicode spaces, of which the no-break space is the one that gets pasted.
std::string_view trim(std::string_view text) {
    do {
        text = trimmed(text);
    } while (takePrefix(text, "\u00A0") || takeSuffix(text, "\u00A0"));
    return text;
}

Text suggestion(std::string_view text) {
    const std::string plain = absl::StrReplaceAll(
        std::string(text), {{" ", ""}, {"\u00A0", ""}, {"“", ""}, {"”", ""}, {"‘", ""}, {"’", ""}, {",", "."}});
    if (Quantity::parse(plain)) {
        return Text::tr("write `%1`", plain);
    }
    const auto unit = plain.find_first_not_of("0123456789.");
    if (unit > 0 && unit != std::string::npos &&
        binaryLetters.find(absl::ascii_toupper(plain[unit])) != std::string::npos) {
        const char letter = absl::ascii_toupper(plain[unit]);
        const std::string number = plain.substr(0, unit);
        return Text::tr("write `%1` or `%2`", number + (letter == 'K' ? 'k' : letter), number + letter + 'i');
    }
    return Text::tr("write a number and a unit, such as `250m`, `2` or `512Mi`");
}

} // namespace

std::optional<Quantity> Quantity::parse(std::string_view text) {
    text = trim(text);
    if (text.empty()) {
        return std::nullopt;
    }
    const bool negative = takePrefix(text, "-");
    if (!negative) {
        takePrefix(text, "+");
    }
    std::string digits(takeDigits(text));
    const std::string_view fraction = takePrefix(text, ".") ? takeDigits(text) : "";
    digits += fraction;
    const auto scale = parseSuffix(text);
    if (!scale) {
        return std::nullopt;
    }
    for (int step = 0; step < scale->kibis; ++step) {
        multiplyBy1024(digits);
    }
    const absl::int128 nanos = toNanos(digits, 9 + scale->tens - std::ssize(fraction));
    return Quantity(negative ? -nanos : nanos);
}

Quantity Quantity::read(const Document& value) {
    if (value.isNull() || value.type() == Document::Type::Integer) {
        return ofUnits(value.integer());
    }
    const std::string text =
        value.type() == Document::Type::Real ? fmt::to_string(value.real()) : std::string(value.text());
    if (const auto quantity = parse(text)) {
        return *quantity;
    }
    throw Malformed(value, Text::tr("`%1` is not a quantity: %2", text, suggestion(text)));
}

std::int64_t Quantity::roundedUp(std::int64_t nanosEach) const {
    const absl::int128 size = ((nanos_ < 0 ? -nanos_ : nanos_) + nanosEach - 1) / nanosEach;
    const auto capped = static_cast<std::int64_t>(std::min<absl::int128>(size, mostUnits));
    return nanos_ < 0 ? -capped : capped;
}

std::int64_t Quantity::units() const {
    return roundedUp(nanosPerUnit);
}

std::int64_t Quantity::millis() const {
    return roundedUp(nanosPerUnit / 1000);
}

double Quantity::approximate() const {
    return static_cast<double>(nanos_) / nanosPerUnit;
}

std::string Quantity::str() const {
    if (nanos_ == 0) {
        return "0";
    }
    absl::int128 decimal = nanos_;
    std::size_t thousands = 0;
    for (; decimal % 1000 == 0 && thousands + 1 < decimalLetters.size(); ++thousands) {
        decimal /= 1000;
    }
    std::int64_t binary = units();
    std::size_t kibis = 0;
    for (; isWhole() && binary % 1024 == 0; ++kibis) {
        binary /= 1024;
    }
    const std::string plain =
        fmt::format("{}{}", static_cast<__int128>(decimal), trimmed(decimalLetters.substr(thousands, 1)));
    const std::string powerOfTwo = kibis == 0 ? plain : fmt::format("{}{}i", binary, binaryLetters[kibis - 1]);
    return powerOfTwo.size() < plain.size() ? powerOfTwo : plain;
}

} // namespace schedscope
