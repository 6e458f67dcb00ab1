#include "model/Selector.h"

#include "model/Fields.h"
#include "model/Strings.h"

#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>
#include <re2/re2.h>

namespace schedscope {
namespace {

using Operator = Requirement::Operator;

std::optional<std::int64_t> integerOf(const Symbol& text) {
    return parseNumber(text.view());
}

std::string joined(const std::vector<Requirement>& requirements) {
    return Text::join(textsOf(requirements, &Requirement::str), ",").str();
}

/// Takes one requirement, and the comma after it, off the front of `rest`.
std::optional<Requirement> takeRequirement(re2::StringPiece& rest) {
    static const RE2 set(R"(\s*([^\s,!=<>()]+)\s+(in|notin)\s*\(([^()]*)\)\s*(?:,|$))");
    static const RE2 comparison(R"(\s*([^\s,!=<>()]+)\s*(==|=|!=|<|>)\s*([^\s,!=<>()]*)\s*(?:,|$))");
    static const RE2 presence(R"(\s*(!?)\s*([^\s,!=<>()]+)\s*(?:,|$))");
    std::string key;
    std::string op;
    std::string values;
    if (RE2::Consume(&rest, presence, &op, &key)) {
        return Requirement{Symbol(key), op.empty() ? Operator::Exists : Operator::DoesNotExist, {}};
    }
    if (!RE2::Consume(&rest, set, &key, &op, &values) && !RE2::Consume(&rest, comparison, &key, &op, &values)) {
        return std::nullopt;
    }
    Requirement requirement{Symbol(key), op == "notin" || op == "!=" ? Operator::NotIn : Operator::In, {}};
    if (op == "<" || op == ">") {
        requirement.op = op == "<" ? Operator::Lt : Operator::Gt;
    }
    // The empty string is a value too, so `(a,)` has two.
    for (const absl::string_view value : absl::StrSplit(values, ',')) {
        requirement.values.emplace_back(trimmed({value.data(), value.size()}));
    }
    return requirement;
}

} // namespace

Requirement Requirement::read(const Document& expression) {
    const auto op = readChoice(require(expression, "operator"), {"In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt"});
    return {expression["key"].symbol(), static_cast<Operator>(op), readSymbols(expression["values"])};
}

bool Requirement::admits(const Symbol* value) const {
    switch (op) {
    case Operator::In:
        return value != nullptr && contains(values, *value);
    case Operator::NotIn:
        return value == nullptr || !contains(values, *value);
    case Operator::Exists:
        return value != nullptr;
    case Operator::DoesNotExist:
        return value == nullptr;
    default:
        const auto actual = value == nullptr ? std::nullopt : integerOf(*value);
        const auto bound = values.size() == 1 ? integerOf(values.front()) : std::nullopt;
        return actual && bound && (op == Operator::Gt ? *actual > *bound : *actual < *bound);
    }
}

bool Requirement::isParsable() const {
    if (op == Operator::Exists || op == Operator::DoesNotExist) {
        return values.empty();
    }
    return !lacksInteger() && !values.empty() && std::ranges::all_of(values, isLabelValue, &Symbol::view);
}

bool Requirement::lacksInteger() const {
    return (op == Operator::Gt || op == Operator::Lt) && (values.size() != 1 || !integerOf(values.front()));
}

std::string Requirement::str() const {
    const std::string list =
        absl::StrJoin(values, ",", [](std::string* out, const Symbol& value) { *out += value.view(); });
    switch (op) {
    case Operator::In:
        return key.str() + (values.size() == 1 ? "=" + list : " in (" + list + ")");
    case Operator::NotIn:
        return key.str() + (values.size() == 1 ? "!=" + list : " notin (" + list + ")");
    case Operator::Exists:
        return key.str();
    case Operator::DoesNotExist:
        return "!" + key.str();
    default:
        return key.str() + (op == Operator::Gt ? ">" : "<") + list;
    }
}

LabelSelector LabelSelector::read(const Document& selector) {
    LabelSelector result = of(Labels::read(selector["matchLabels"]));
    result.absent = selector.isNull();
    for (const Document& expression : selector["matchExpressions"].items()) {
        result.requirements.push_back(Requirement::read(expression));
    }
    return result;
}

LabelSelector LabelSelector::of(const Labels& labels) {
    LabelSelector result;
    for (const auto& [key, value] : labels) {
        result.requirements.push_back({key, Operator::In, {value}});
    }
    return result;
}

LabelSelector LabelSelector::parse(std::string_view text) {
    LabelSelector result;
    for (re2::StringPiece rest = trimmed(text); !rest.empty();) {
        const std::string_view start(rest.data(), rest.size());
        auto requirement = takeRequirement(rest);
        if (!requirement || !isQualifiedName(requirement->key.view()) || !requirement->isParsable()) {
            throw Error(
                Text::tr("cannot read the selector at `%1`: write it like `app=web,tier in (a,b),!canary`", start));
        }
        result.requirements.push_back(std::move(*requirement));
    }
    return result;
}

bool LabelSelector::matches(const Labels& labels) const {
    return !absent && std::ranges::all_of(requirements, [&](const Requirement& r) { return r.matches(labels); });
}

const Requirement* LabelSelector::indexable() const {
    const auto found = std::ranges::find(requirements, Operator::In, &Requirement::op);
    return found == requirements.end() ? nullptr : &*found;
}

std::string LabelSelector::str() const {
    if (requirements.empty()) {
        return absent ? "<none>" : "{}";
    }
    return joined(requirements);
}

NodeSelectorTerm NodeSelectorTerm::read(const Document& term) {
    return {readList(term["matchExpressions"], Requirement::read), readList(term["matchFields"], Requirement::read)};
}

bool NodeSelectorTerm::isParsable() const {
    return std::ranges::all_of(labels, &Requirement::isParsable);
}

bool NodeSelectorTerm::matches(const Labels& nodeLabels, const Symbol& nodeName) const {
    const auto holdsForName = [&](const Requirement& r) { return nodeName.empty() || r.admits(&nodeName); };
    return !empty() && std::ranges::all_of(labels, [&](const Requirement& r) { return r.matches(nodeLabels); }) &&
           std::ranges::all_of(fields, holdsForName) && isParsable();
}

std::optional<NodeSelector> NodeSelector::read(const Document& selector) {
    if (selector.isNull()) {
        return std::nullopt;
    }
    return NodeSelector{readList(selector["nodeSelectorTerms"], NodeSelectorTerm::read)};
}

bool NodeSelector::matches(const Labels& nodeLabels, const Symbol& nodeName) const {
    return std::ranges::any_of(terms, [&](const NodeSelectorTerm& term) { return term.matches(nodeLabels, nodeName); });
}

std::string NodeSelector::str() const {
    const auto describe = [](const NodeSelectorTerm& term) {
        return Text::join({joined(term.labels), joined(term.fields)}, ",");
    };
    return Text::join(textsOf(terms, describe), " | ").str();
}

NodeAffinityRules NodeAffinityRules::read(const Document& nodeAffinity) {
    const auto readPreference = [](const Document& item) {
        return Preference{readInt32(item["weight"]), NodeSelectorTerm::read(item["preference"])};
    };
    return {NodeSelector::read(nodeAffinity[requiredKey]), readList(nodeAffinity[preferredKey], readPreference)};
}

} // namespace schedscope
