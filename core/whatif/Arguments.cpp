#include "whatif/Arguments.h"

#include "model/Error.h"
#include "model/Fields.h"
#include "model/Strings.h"

namespace schedscope {
namespace {

/// A flag of a verb's table.
struct KnownFlag {
    std::string_view name;
    /// What it means without a value; empty if it needs one.
    std::string_view implied;
};

/// The flag that `word` spells, in either form.
std::optional<KnownFlag> flagAmong(std::string_view flags, std::string_view word) {
    for (const std::string_view flag : split(flags, ' ')) {
        const auto parts = split(flag, '=');
        if (const auto names = split(parts.front(), '|'); contains(names, word)) {
            return KnownFlag{names.front(), parts.size() > 1 ? parts.back() : ""};
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<bool> parseGoBool(std::string_view text) {
    if (contains(split("1 t T true True TRUE", ' '), text)) {
        return true;
    }
    return contains(split("0 f F false False FALSE", ' '), text) ? std::optional(false) : std::nullopt;
}

Arguments::Arguments(std::span<const std::string> words, std::string_view valued, std::string_view switches) {
    for (auto word = words.begin(); word != words.end(); ++word) {
        std::string_view rest = *word;
        if (rest == "--") {
            operands.insert(operands.end(), word + 1, words.end());
            return;
        }
        if (rest.size() < 2 || !takePrefix(rest, "-")) {
            operands.push_back(*word);
            continue;
        }
        const bool isLong = takePrefix(rest, "-");
        // Letters may share a dash, as in `-Al app=web`.
        while (!isLong && rest.size() > 1 && rest[1] != '=' && flagAmong(switches, rest.substr(0, 1))) {
            flags_.emplace(flagAmong(switches, rest.substr(0, 1)).value_or(KnownFlag()).name, "true");
            rest.remove_prefix(1);
        }
        const std::string_view name = rest.substr(0, isLong ? rest.find('=') : 1);
        const std::string spelled = std::string(isLong ? "--" : "-").append(name);
        rest.remove_prefix(name.size());
        const bool hasValue = takePrefix(rest, "=") || !rest.empty();
        if (const auto flag = flagAmong(switches, name)) {
            const std::optional<bool> isOn = hasValue ? parseGoBool(rest) : true;
            if (!isOn) {
                throw Error(Text::tr("`%1` takes true or false, not `%2`", spelled, rest));
            }
            flags_.emplace(flag->name, *isOn ? "true" : "false");
        } else if (const auto option = flagAmong(valued, name); !option) {
            throw Error(Text::tr("unknown flag `%1`", spelled));
        } else if (hasValue || !option->implied.empty()) {
            flags_.emplace(option->name, hasValue ? rest : option->implied);
        } else if (word + 1 != words.end()) {
            flags_.emplace(option->name, *++word);
        } else {
            throw Error(Text::tr("`%1` needs a value", spelled));
        }
    }
}

bool Arguments::isSet(std::string_view name) const {
    return value(name) == "true";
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
