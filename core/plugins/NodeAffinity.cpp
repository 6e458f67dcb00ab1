#include "framework/FilterPlugin.h"
#include "model/Validation.h"
#include "plugins/NodeRules.h"
#include "plugins/Registry.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace schedscope::plugins {
namespace {

/// The nodes that the terms name, if every term names some.
std::optional<std::set<Symbol>> namedNodes(const NodeSelector& selector) {
    std::optional<std::set<Symbol>> all;
    for (const NodeSelectorTerm& term : selector.terms) {
        std::optional<std::set<Symbol>> named;
        for (const Requirement& field : term.fields) {
            if (field.op == Requirement::Operator::In) {
                intersectNames(named, {field.values.begin(), field.values.end()});
            }
        }
        if (!named) {
            return std::nullopt;
        }
        named->merge(all.value_or(std::set<Symbol>()));
        all = std::move(named);
    }
    return all;
}

constexpr std::string_view labelValueRule =
    "a valid label must be an empty string or consist of alphanumeric characters, '-', '_' or '.', and must start and "
    "end with an alphanumeric character (e.g. 'MyValue',  or 'my_value',  or '12345', regex used for validation is "
    "'(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?')";

/// What the API server stores in a preferred term, but the scheduler cannot parse.
std::vector<std::string> faultsOfPreferred(const NodeAffinityRules& rules) {
    std::vector<std::string> faults;
    for (std::size_t term = 0; term < rules.preferred.size(); ++term) {
        const auto& [weight, preference] = rules.preferred[term];
        for (std::size_t index = 0; index < preference.labels.size(); ++index) {
            const Requirement& each = preference.labels[index];
            for (std::size_t at = 0; !each.isParsable() && at < each.values.size(); ++at) {
                const std::string place = fmt::format("[{}].matchExpressions[{}].values[{}]", term, index, at);
                const std::string_view value = each.values[at].view();
                if (each.lacksInteger()) {
                    faults.push_back(fmt::format(
                        R"({}: Invalid value: "{}": for 'Gt', 'Lt' operators, the value must be an integer)", place,
                        value));
                }
                if (!isLabelValue(value)) {
                    faults.push_back(fmt::format(R"({}[{}]: Invalid value: "{}": {})", place, each.key.view(), value,
                                                 labelValueRule));
                }
            }
        }
    }
    return faults;
}

class NodeAffinity final : public NodeFilter<NodeAffinity> {
public:
    struct Arguments {
        explicit Arguments(const Document& source) : added(NodeAffinityRules::read(source["addedAffinity"])) {
            refuseUnknownKeys(source, "apiVersion kind addedAffinity");
            checkNodeAffinity(source["addedAffinity"], NumberCheck::Required);
        }

        NodeAffinityRules added;
    };

    NodeAffinity(const Attempt& attempt, const Arguments& arguments) : NodeFilter(attempt), added_(arguments.added) {}

    Status preFilter() override {
        const auto& required = pod().nodeAffinity.required;
        own_ = nodesMatchingAffinity(pod(), nodes());
        enforced_ = added_.required ? nodes().matching(*added_.required) : NodeMask(nodes().size(), 1);
        if (!required && !added_.required && pod().nodeSelector.empty()) {
            return Status::skip();
        }
        named_ = required ? namedNodes(*required) : std::nullopt;
        if (named_ && named_->empty()) {
            return Status::unresolvable("pod affinity terms conflict", Text::tr("no node can have two names at once"));
        }
        return {};
    }

    std::optional<std::set<Symbol>> narrowing() const override { return named_; }

    Verdict rule(NodeIndex node) const {
        const Verdict own = own_[node] == 0 ? Verdict::unresolvable(Own) : Verdict();
        return enforced_[node] == 0 ? Verdict::unresolvable(Enforced) : own;
    }

    std::vector<std::string> reasons(Verdict verdict) const override {
        return {verdict.cause() == Enforced ? "node(s) didn't match scheduler-enforced node affinity"
                                            : "node(s) didn't match Pod's node affinity/selector"};
    }

    Finding finding(NodeIndex index) const override {
        const Node& node = nodes()[index];
        const auto mismatch = [&](const std::optional<NodeSelector>& selector, const Text& owner) {
            const bool holds = !selector || selector->matches(node.labels, node.name);
            return holds ? Text() : Text::join({owner, describeMismatch(*selector, node)}, " ");
        };
        const Text selector = describeMismatch(LabelSelector::of(pod().nodeSelector).requirements, node);
        return {Text::join({mismatch(added_.required, Text::tr("the profile's addedAffinity")),
                            selector.empty() ? selector : Text::join({"nodeSelector", selector}, " "),
                            mismatch(pod().nodeAffinity.required, Text::tr("node affinity"))},
                           "; ")};
    }

    Status preScore(const NodeMask& /*feasible*/) override {
        if (const auto faults = faultsOfPreferred(pod().nodeAffinity); !faults.empty()) {
            return Status::error(faults.size() == 1 ? faults.front() : fmt::format("[{}]", fmt::join(faults, ", ")));
        }
        return pod().nodeAffinity.preferred.empty() && added_.preferred.empty() ? Status::skip() : Status();
    }

    Scores score(const NodeMask& /*feasible*/) const override {
        AmountColumn sums(nodes().size());
        for (const NodeAffinityRules* rules : {&added_, &pod().nodeAffinity}) {
            for (const auto& [weight, term] : rules->preferred) {
                const NodeMask matches = nodes().matching(term);
                fillEach(sums.values(), [sum = sums.values(), weight = std::int64_t{weight}, match = matches.values()](
                                            std::size_t at) { return sum[at] + weight * match[at]; });
            }
        }
        return Scores(std::move(sums));
    }

    Scores normalizeScore(const NodeMask& feasible, const Scores& raw) const override {
        return scaledToHighest(feasible, raw);
    }

    Formula formula(const ScoreCase& score) const override {
        const Node& node = nodes()[score.node];
        std::vector<Text> terms;
        for (const NodeAffinityRules* rules : {&added_, &pod().nodeAffinity}) {
            for (const auto& [weight, term] : rules->preferred) {
                if (term.matches(node.labels, node.name)) {
                    terms.push_back(Text::tr("%1 for %2", weight, NodeSelector{{term}}.str()));
                }
            }
        }
        return {terms.empty() ? Text::tr("no preferred term matches") : Text::join(terms, " + "),
                describeScaling(score)};
    }

private:
    enum Cause : std::uint8_t { Own, Enforced };

    const NodeAffinityRules& added_;
    NodeMask own_;
    NodeMask enforced_;
    std::optional<std::set<Symbol>> named_;
};

} // namespace

PluginInfo nodeAffinity() {
    return {.name = "NodeAffinity",
            .points = {Point::PreFilter, Point::Filter, Point::PreScore, Point::Score, Point::NormalizeScore},
            .configure = withArguments<NodeAffinity>,
            .reach = Reach::Nowhere};
}

} // namespace schedscope::plugins
