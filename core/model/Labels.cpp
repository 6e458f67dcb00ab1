#include "model/Labels.h"

#include <re2/re2.h>

namespace schedscope {

Labels Labels::read(const Document& mapping) {
    Labels result;
    result.labels_.reserve(mapping.members().size());
    for (const auto& [key, value] : mapping.members()) {
        if (!value.isNull()) {
            result.labels_.push_back({key.symbol(), value.symbol()});
        }
    }
    return result;
}

bool isLabelValue(std::string_view text) {
    static const RE2 pattern("([A-Za-z0-9]([-A-Za-z0-9_.]*[A-Za-z0-9])?)?");
    return text.size() <= 63 && RE2::FullMatch(text, pattern);
}

bool isDnsSubdomain(std::string_view text) {
    static const RE2 pattern(R"([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*)");
    return text.size() <= 253 && RE2::FullMatch(text, pattern);
}

bool isQualifiedName(std::string_view text) {
    const auto slash = text.find('/');
    const std::string_view name = text.substr(slash + 1);
    return !name.empty() && isLabelValue(name) &&
           (slash == std::string_view::npos || isDnsSubdomain(text.substr(0, slash)));
}

void checkQualifiedName(std::string_view text, const Document& where) {
    if (!isQualifiedName(text)) {
        throw BadValue(where, Text::tr("`%1` is not a valid key: use up to 63 letters, digits, `-`, `_` and `.`, "
                                       "optionally after a domain and `/`",
                                       text));
    }
}

void checkLabelValue(const Document& value) {
    if (!isLabelValue(value.text())) {
        throw BadValue(value, Text::tr("`%1` is not a valid label value: use up to 63 letters, digits, `-`, `_` "
                                       "and `.`, with a letter or digit at each end",
                                       value.text()));
    }
}

} // namespace schedscope
