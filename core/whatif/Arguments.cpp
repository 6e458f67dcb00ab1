#include "whatif/Arguments.h"

#include "model/Error.h"
#include "model/Fields.h"
#include "model/Strings.h"

namespace schedscope {
namespace {

/// The long name of the flag that `word` spells, in either form.
std::optional<std::string_view> flagAmong(std::string_view flags, std::string_view word) {
    for (const std::string_view flag : split(flags, ' ')) {
        if (const auto names = split(flag, '|'); contains(names, word)) {
            return names.front();
        }
    }
    return std::nullopt;
}

} // namespace

Arguments::Arguments(std::span<const std::string> words, std::string_view valued, std::string_view switches) {
    for (auto word = words.begin(); word != words.end(); ++word) {
        std::string_view rest = *word;
        if (rest.size() < 2 || !takePrefix(rest, "-")) {
            operands.push_back(*word);
            continue;
        }
        const std::size_t length = takePrefix(rest, "-") ? rest.find('=') : 1;
        const std::string_view name = rest.substr(0, length);
        rest.remove_prefix(name.size());
        const bool hasValue = takePrefix(rest, "=") || !rest.empty();
        if (const auto flag = flagAmong(switches, name)) {
            flags_.emplace(*flag, hasValue ? rest : "true");
        } else if (const auto option = flagAmong(valued, name); !option) {
            throw Error(Text::tr("unknown flag `%1`", *word));
        } else if (hasValue || word + 1 != words.end()) {
            flags_.emplace(*option, hasValue ? rest : *++word);
        } else {
            throw Error(Text::tr("`%1` needs a value", *word));
        }
    }
}

bool Arguments::isSet(std::string_view name) const {
    return value(name).value_or("false") != "false";
}

std::vector<std::string> Arguments::values(std::string_view name) const {
    std::vector<std::string> found;
    const auto [first, last] = flags_.equal_range(name);
    std::transform(first, last, std::back_inserter(found), [](const auto& flag) { return flag.second; });
    return found;
}

std::optional<std::string> Arguments::value(std::string_view name) const {
    const auto all = values(name);
    return all.empty() ? std::nullopt : std::optional(all.back());
}

std::string Arguments::required(std::string_view name) const {
    if (auto found = value(name)) {
        return *found;
    }
    throw Error(Text::tr("`--%1` is required", name));
}

std::int64_t Arguments::number(std::string_view name, std::int64_t least, std::int64_t most,
                               std::optional<std::int64_t> fallback) const {
    const auto parsed = fallback && !value(name) ? fallback : parseNumber(required(name));
    if (!parsed || *parsed < least || *parsed > most) {
        throw Error(Text::tr("`--%1` takes a number from %2 to %3", name, least, most));
    }
    return *parsed;
}

std::vector<std::pair<std::string, std::string>> Arguments::pairs(std::string_view name) const {
    std::vector<std::pair<std::string, std::string>> found;
    for (const std::string& list : values(name)) {
        for (const std::string_view pair : split(list, ',')) {
            const auto equals = pair.find('=');
            if (equals == std::string_view::npos) {
                throw Error(Text::tr("`--%1` takes KEY=VALUE, not `%2`", name, pair));
            }
            found.emplace_back(pair.substr(0, equals), pair.substr(equals + 1));
        }
    }
    return found;
}

std::vector<std::string> Arguments::takeTail(bool (*startsTail)(std::string_view)) {
    const auto start = std::ranges::find_if(operands, startsTail);
    std::vector<std::string> tail(start, operands.end());
    operands.erase(start, operands.end());
    return tail;
}

} // namespace schedscope
