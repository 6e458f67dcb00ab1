#include "model/Fields.h"

#include "model/Strings.h"
#include <absl/strings/ascii.h>

#include <limits>
#include <numeric>

namespace schedscope {
namespace {

bool descend(const Document& value, const Document* address, FieldPath& path) {
    const auto tryChild = [&](FieldPath::Step step, const Document& child) {
        path.steps.push_back(std::move(step));
        const bool found = descend(child, address, path);
        if (!found) {
            path.steps.pop_back();
        }
        return found;
    };
    if (&value == address) {
        return true;
    }
    if (value.isMapping()) {
        return std::ranges::any_of(value.members(), [&](const Document::Member& member) {
            return tryChild({std::string(member.key.text()), {}}, member.value);
        });
    }
    std::size_t index = 0;
    return value.type() == Document::Type::List && std::ranges::any_of(value.items(), [&](const Document& item) {
               return tryChild({{}, index++}, item);
           });
}

} // namespace

FieldPath FieldPath::find(const Document& root, const Document* address) {
    FieldPath path;
    descend(root, address, path);
    return path;
}

std::string FieldPath::str() const {
    std::string result;
    for (const Step& step : steps) {
        result += step.index ? "[" + std::to_string(*step.index) + "]" : (result.empty() ? "" : ".") + step.key;
    }
    return result;
}

Text FieldPath::describe(const Text& cause) const {
    return Text::join({str(), cause}, ": ");
}

std::vector<Symbol> readSymbols(const Document& list) {
    return readList(list, &Document::symbol);
}

const Document& require(const Document& parent, std::string_view key) {
    const Document& value = parent[key];
    if (value.isNull() || (value.type() == Document::Type::String && value.text().empty())) {
        throw BadValue(parent, Text::tr("`%1` is required", key));
    }
    return value;
}

std::int64_t readBetween(const Document& value, std::int64_t least, std::int64_t most, std::int64_t ifNull) {
    const std::int64_t number = value.integer(ifNull);
    if (!value.isNull() && (number < least || number > most)) {
        throw BadValue(value, number < least && most >= std::numeric_limits<std::int32_t>::max()
                                  ? Text::tr("must be at least %1, not %2", least, number)
                                  : Text::tr("must be from %1 to %2, not %3", least, most, number));
    }
    return number;
}

std::int32_t readInt32(const Document& value, std::int32_t ifNull) {
    using Limits = std::numeric_limits<std::int32_t>;
    return static_cast<std::int32_t>(readBetween(value, Limits::min(), Limits::max(), ifNull));
}

std::size_t readChoice(const Document& value, std::span<const std::string_view> choices,
                       std::optional<std::size_t> ifEmpty) {
    const std::string_view word = value.text();
    if (word.empty() && ifEmpty) {
        return *ifEmpty;
    }
    if (const auto found = std::ranges::find(choices, word); found != choices.end()) {
        return static_cast<std::size_t>(found - choices.begin());
    }
    const Text refusal = Text::tr("`%1` is not one of %2", word, Text::join(textsOf(choices), ", "));
    const auto nearest = nearestWord(word, choices);
    throw BadValue(value, nearest ? Text::tr("%1: write `%2`", refusal, *nearest) : refusal);
}

std::size_t readChoice(const Document& value, std::initializer_list<std::string_view> choices,
                       std::optional<std::size_t> ifEmpty) {
    return readChoice(value, std::span(choices.begin(), choices.size()), ifEmpty);
}

void refuseUnknownKeys(const Document& mapping, std::string_view known, std::string_view ofPodSpec) {
    const std::vector<std::string_view> keys = split(known, ' ');
    for (const auto& [key, value] : mapping.members()) {
        if (contains(keys, key.text())) {
            continue;
        }
        if (contains(split(ofPodSpec, ' '), key.text())) {
            throw Malformed(value, Text::tr("unknown field here: it belongs in the pod's `spec`, beside `containers`"));
        }
        const auto nearest = nearestWord(key.text(), keys);
        throw Malformed(value, nearest ? Text::tr("unknown field: write `%1`", *nearest) : Text::tr("unknown field"));
    }
}

std::size_t editDistance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t at = 1; at < row.size(); ++at) {
            const bool same = absl::ascii_tolower(letter) == absl::ascii_tolower(to[at - 1]);
            diagonal = std::exchange(row[at], std::min({row[at] + 1, row[at - 1] + 1, diagonal + (same ? 0 : 1)}));
        }
    }
    return row.back();
}

std::optional<std::string_view> nearestWord(std::string_view word, std::span<const std::string_view> candidates) {
    std::optional<std::string_view> nearest;
    std::size_t least = std::min<std::size_t>(word.size() / 4, 2) + 1;
    for (const std::string_view candidate : candidates) {
        if (const std::size_t distance = editDistance(word, candidate); distance < least) {
            least = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

} // namespace schedscope
