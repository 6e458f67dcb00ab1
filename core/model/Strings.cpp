#include "model/Strings.h"

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_split.h>
#include <re2/re2.h>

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
    static const RE2 userInfo("//[^/]*@");
    std::string result(url);
    RE2::Replace(&result, userInfo, "//");
    return result;
}

} // namespace schedscope
