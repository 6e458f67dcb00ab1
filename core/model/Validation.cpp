#include "model/Validation.h"

#include "model/Pod.h"
#include "model/Strings.h"

namespace schedscope {
namespace {

using Operator = Requirement::Operator;

constexpr std::int64_t unbounded = std::numeric_limits<std::int32_t>::max();
constexpr std::string_view affinityKeys =
    "requiredDuringSchedulingIgnoredDuringExecution preferredDuringSchedulingIgnoredDuringExecution";

void checkKey(const Document& parent, std::string_view field) {
    const Document& key = require(parent, field);
    checkQualifiedName(key.text(), key);
}

void checkRequirement(const Document& expression, NumberCheck numbers) {
    refuseUnknownKeys(expression, "key operator values");
    checkKey(expression, "key");
    const Requirement requirement = Requirement::read(expression);
    const std::string_view op = expression["operator"].text();
    const auto values = expression["values"].items();
    if (requirement.op == Operator::Exists || requirement.op == Operator::DoesNotExist) {
        if (!values.empty()) {
            throw BadValue(expression["values"], Text::tr("must be empty when the operator is %1", op));
        }
    } else if (requirement.op == Operator::In || requirement.op == Operator::NotIn) {
        if (values.empty()) {
            throw BadValue(expression, Text::tr("the operator %1 needs `values`", op));
        }
        std::ranges::for_each(values, checkLabelValue);
    } else if (values.size() != 1 || (numbers == NumberCheck::Required && !parseNumber(values.front().text()))) {
        throw BadValue(expression, Text::tr("the operator %1 needs exactly one value, a whole number in quotes", op));
    }
}

void checkNodeSelectorTerm(const Document& term, NumberCheck numbers) {
    refuseUnknownKeys(term, "matchExpressions matchFields");
    for (const Document& expression : term["matchExpressions"].items()) {
        checkRequirement(expression, numbers);
    }
    for (const Document& field : term["matchFields"].items()) {
        refuseUnknownKeys(field, "key operator values");
        readChoice(require(field, "key"), {"metadata.name"});
        readChoice(require(field, "operator"), {"In", "NotIn"});
        if (field["values"].items().size() != 1) {
            throw BadValue(field, Text::tr("a field selector needs exactly one value"));
        }
    }
}

void checkLabelKeys(const Document& owner, std::string_view field) {
    for (const Document& key : owner[field].items()) {
        checkQualifiedName(key.text(), key);
    }
}

void checkPodAffinityTerm(const Document& term) {
    refuseUnknownKeys(term, "labelSelector namespaces topologyKey namespaceSelector matchLabelKeys mismatchLabelKeys");
    checkKey(term, "topologyKey");
    checkLabelSelector(term["labelSelector"]);
    checkLabelSelector(term["namespaceSelector"]);
    for (const std::string_view field : {"matchLabelKeys", "mismatchLabelKeys"}) {
        checkLabelKeys(term, field);
        if (!term[field].items().empty() && !term.has("labelSelector")) {
            throw BadValue(term[field], Text::tr("needs a `labelSelector` beside it"));
        }
    }
}

} // namespace

void checkLabels(const Document& labels) {
    for (const auto& [key, value] : labels.members()) {
        checkQualifiedName(key.text(), value);
        checkLabelValue(value);
    }
}

void checkLabelSelector(const Document& selector) {
    refuseUnknownKeys(selector, "matchLabels matchExpressions");
    checkLabels(selector["matchLabels"]);
    for (const Document& expression : selector["matchExpressions"].items()) {
        readChoice(require(expression, "operator"), {"In", "NotIn", "Exists", "DoesNotExist"});
        checkRequirement(expression, NumberCheck::Skipped);
    }
}

void checkNodeSelector(const Document& selector, NumberCheck numbers) {
    refuseUnknownKeys(selector, "nodeSelectorTerms");
    if (!selector.isNull() && selector["nodeSelectorTerms"].items().empty()) {
        throw BadValue(selector, Text::tr("needs at least one of `nodeSelectorTerms`"));
    }
    for (const Document& term : selector["nodeSelectorTerms"].items()) {
        checkNodeSelectorTerm(term, numbers);
    }
}

void checkNodeAffinity(const Document& affinity, NumberCheck numbers) {
    refuseUnknownKeys(affinity, affinityKeys);
    checkNodeSelector(affinity[requiredKey], numbers);
    for (const Document& preference : affinity[preferredKey].items()) {
        refuseUnknownKeys(preference, "weight preference");
        readBetween(require(preference, "weight"), 1, 100, 0);
        checkNodeSelectorTerm(preference["preference"], numbers);
    }
}

void checkPodAffinity(const Document& affinity) {
    refuseUnknownKeys(affinity, affinityKeys);
    std::ranges::for_each(affinity[requiredKey].items(), checkPodAffinityTerm);
    for (const Document& preference : affinity[preferredKey].items()) {
        refuseUnknownKeys(preference, "weight podAffinityTerm");
        readBetween(require(preference, "weight"), 1, 100, 0);
        checkPodAffinityTerm(require(preference, "podAffinityTerm"));
    }
}

void checkSpreadConstraints(const Document& list) {
    std::vector<std::pair<Symbol, bool>> seen;
    for (const Document& source : list.items()) {
        refuseUnknownKeys(source, "maxSkew topologyKey whenUnsatisfiable labelSelector minDomains nodeAffinityPolicy "
                                  "nodeTaintsPolicy matchLabelKeys");
        const SpreadConstraint constraint = SpreadConstraint::read(source);
        checkKey(source, "topologyKey");
        checkLabelSelector(source["labelSelector"]);
        checkLabelKeys(source, "matchLabelKeys");
        readBetween(source["maxSkew"], 1, unbounded, 1);
        readBetween(source["minDomains"], 1, unbounded, 1);
        if (source.has("minDomains") && !constraint.required) {
            throw BadValue(source["minDomains"], Text::tr("works only with `whenUnsatisfiable: DoNotSchedule`"));
        }
        if (contains(seen, std::pair(constraint.topologyKey, constraint.required))) {
            throw BadValue(source,
                           Text::tr("repeats the `topologyKey` and `whenUnsatisfiable` of an earlier constraint"));
        }
        seen.emplace_back(constraint.topologyKey, constraint.required);
    }
}

void checkTolerations(const Document& list) {
    for (const Document& source : list.items()) {
        refuseUnknownKeys(source, "key operator value effect tolerationSeconds");
        const Toleration toleration = Toleration::read(source);
        const bool isExists = toleration.op == Toleration::Operator::Exists;
        if (!toleration.compares()) {
            checkLabelValue(source["value"]);
        } else if (!parsePlainInteger(toleration.value.view())) {
            throw BadValue(source, Text::tr("the operator %1 needs exactly one value, a whole number in quotes",
                                            source["operator"].text()));
        }
        if (!toleration.key.empty()) {
            checkKey(source, "key");
        } else if (!isExists) {
            throw BadValue(source, Text::tr("a toleration without a `key` needs `operator: Exists`"));
        }
        if (isExists && !toleration.value.empty()) {
            throw BadValue(source["value"],
                           Text::tr("must be empty when the operator is Exists: drop it, or write `operator: Equal`"));
        }
        source["tolerationSeconds"].integer();
        if (source.has("tolerationSeconds") && toleration.effect != TaintEffect::NoExecute) {
            throw BadValue(source["tolerationSeconds"], Text::tr("works only with `effect: NoExecute`"));
        }
    }
}

void checkTaints(const Document& list) {
    std::vector<std::pair<Symbol, TaintEffect>> seen;
    for (const Document& source : list.items()) {
        refuseUnknownKeys(source, "key value effect timeAdded");
        checkKey(source, "key");
        checkLabelValue(source["value"]);
        const Taint taint = Taint::read(source);
        if (contains(seen, std::pair(taint.key, taint.effect))) {
            throw BadValue(source, Text::tr("repeats the `key` and `effect` of an earlier taint"));
        }
        seen.emplace_back(taint.key, taint.effect);
    }
}

} // namespace schedscope
