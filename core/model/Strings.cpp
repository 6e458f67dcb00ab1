#include "model/Strings.h"

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_split.h>
#include <fmt/format.h>
#include <rapidjson/encodings.h>
#include <rapidjson/memorystream.h>
#include <re2/re2.h>

#include <algorithm>

namespace schedscope {
namespace {

absl::string_view toAbseil(std::string_view text) {
    return {text.data(), text.size()};
}

} // namespace

std::string_view trimmed(std::string_view text) {
    const absl::string_view rest = absl::StripAsciiWhitespace(toAbseil(text));
    return {rest.data(), rest.size()};
}

std::string lowercased(std::string_view text) {
    return absl::AsciiStrToLower(toAbseil(text));
}

bool equalsIgnoringCase(std::string_view first, std::string_view second) {
    return absl::EqualsIgnoreCase(toAbseil(first), toAbseil(second));
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (const absl::string_view part : absl::StrSplit(toAbseil(text), separator, absl::SkipEmpty())) {
        parts.emplace_back(part.data(), part.size());
    }
    return parts;
}

std::string withoutUserInfo(std::string_view url) {
    static const RE2 wellFormed(
        R"((?s)([\w+.-]+://)?(?:[^/?#]*@)?((?:\[[^\]]*\]|[^/?#@:]*)(?::\d+)?(?:/[^?#@]*)?)(?:[?#].*)?)", RE2::Latin1);
    // A password that was not escaped may hold any character.
    static const RE2 anyOther(R"((?s)([\w+.-]+://)?(?:.*@)?([^?#]*).*)", RE2::Latin1);
    const re2::StringPiece whole(url.data(), url.size());
    std::string scheme;
    std::string place;
    if (!RE2::FullMatch(whole, wellFormed, &scheme, &place)) {
        RE2::FullMatch(whole, anyOther, &scheme, &place);
    }
    return scheme + place;
}

std::string withoutSecretsInUrls(std::string_view message) {
    std::string result;
    for (std::size_t mark = message.find("://"); mark != std::string_view::npos; mark = message.find("://")) {
        const std::size_t start = mark + 3;
        const std::size_t end = std::min(message.find_first_of(" \t\n\"", start), message.size());
        result.append(message.substr(0, start)).append(withoutUserInfo(message.substr(start, end - start)));
        message.remove_prefix(end);
    }
    return result.append(message);
}

std::string withControlsEscaped(std::string_view quoted) {
    // DEL and the C1 controls, then the marks that have no width or that set the direction.
    static constexpr std::pair<unsigned, unsigned> controls[] = {{0x7F, 0x9F},     {0xAD, 0xAD},     {0x61C, 0x61C},
                                                                 {0x200B, 0x200F}, {0x2028, 0x202E}, {0x2060, 0x206F},
                                                                 {0xFEFF, 0xFEFF}, {0xFFF9, 0xFFFB}};
    std::string result;
    while (!quoted.empty()) {
        const auto plain =
            std::ranges::find_if(quoted, [](unsigned char byte) { return byte >= 0x7F; }) - quoted.begin();
        result.append(quoted.substr(0, plain));
        quoted.remove_prefix(plain);
        if (quoted.empty()) {
            break;
        }
        rapidjson::MemoryStream stream(quoted.data(), quoted.size());
        unsigned character = 0;
        const bool isValid = rapidjson::UTF8<>::Decode(stream, &character);
        const std::size_t size = isValid ? stream.Tell() : 1;
        const auto holdsIt = [&](const auto& range) { return range.first <= character && character <= range.second; };
        if (isValid && std::ranges::none_of(controls, holdsIt)) {
            result.append(quoted.substr(0, size));
        } else {
            result += fmt::format("\\u{:04X}", isValid ? character : 0xFFFDU);
        }
        quoted.remove_prefix(size);
    }
    return result;
}

} // namespace schedscope
