#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Small string functions. The first four are Abseil's, whose Debian build does not take std::string_view.
namespace schedscope {

std::string_view trimmed(std::string_view text);
std::string lowercased(std::string_view text);
bool equalsIgnoringCase(std::string_view first, std::string_view second);
/// Splits at each separator, and leaves out empty parts.
std::vector<std::string_view> split(std::string_view text, char separator);

/// A URL without the parts that can carry a secret: its user name and password, its query and its fragment.
std::string withoutUserInfo(std::string_view url);
/// The same for each URL in a message.
std::string withoutSecretsInUrls(std::string_view message);

/// JSON, or YAML in double quotes, with an escape for each character that would steer a terminal or reorder a line.
std::string withControlsEscaped(std::string_view quoted);

inline bool hasPart(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

inline bool takePrefix(std::string_view& text, std::string_view prefix) {
    const bool found = text.starts_with(prefix);
    text.remove_prefix(found ? prefix.size() : 0);
    return found;
}

inline bool takeSuffix(std::string_view& text, std::string_view suffix) {
    const bool found = text.ends_with(suffix);
    text.remove_suffix(found ? suffix.size() : 0);
    return found;
}

/// All of `text` as a number with an optional sign.
template <class Number = std::int64_t, class... Base>
std::optional<Number> parseNumber(std::string_view text, Base... base) {
    if (!text.starts_with("+-")) {
        takePrefix(text, "+");
    }
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base...);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

} // namespace schedscope
