#include "diagnosis/NearMisses.h"
#include "diagnosis/SpreadTable.h"
#include "diagnosis/explainers/Explainer.h"
#include "model/Fields.h"

namespace schedscope::explainers {
namespace {

Text missingTopologyKey(const Decision& decision) {
    const NodeTable& nodes = decision.cluster->nodes();
    for (const SpreadConstraint& constraint : decision.pod.spreadConstraints) {
        if (nodes.topology(constraint.topologyKey).size() <= 1) {
            return describeOffer({constraint.topologyKey, Requirement::Operator::Exists, {}}, nodes);
        }
    }
    return {};
}

/// The domain at the minimum, and why its nodes do not take the pod.
Text describeLowest(const Diagnosis& diagnosis, const SpreadTable& table) {
    const auto lowest = std::ranges::find_if(table.rows, [&](const SpreadTable::Row& row) {
        return row.standing == SpreadTable::Standing::Allowed && row.pods == table.minimum;
    });
    if (lowest == table.rows.end()) {
        return {};
    }
    const Topology& topology = diagnosis.decision.cluster->nodes().topology(table.constraint.topologyKey);
    const NodeIndex node = *std::ranges::find(diagnosis.ranking, lowest->domain,
                                              [&](NodeIndex each) { return topology.values[topology.domainOf[each]]; });
    const Text holds =
        Text::tr("%1=%2 holds the minimum down at %3", table.constraint.topologyKey, lowest->domain, table.minimum);
    const bool isTainted = diagnosis.rules.brokenBy[node].intersects(diagnosis.rules.withRole(Rule::Role::Repels));
    const Text refusal = Text::tr("%1, and cannot take it: %2: %3", holds, diagnosis.decision.nameOf(node),
                                  detailOn(diagnosis.decision, node));
    return isTainted && !table.constraint.honorsTaints
               ? Text::tr("%1 (tainted nodes count unless nodeTaintsPolicy is Honor).", refusal)
               : Text::tr("%1.", refusal);
}

Text spreadMinimum(const Diagnosis& diagnosis) {
    for (const SpreadTable& table : spreadTablesOf(diagnosis.decision)) {
        if (!table.constraint.required ||
            std::ranges::count(table.rows, SpreadTable::Standing::Refused, &SpreadTable::Row::standing) == 0) {
            continue;
        }
        if (!table.hasTooFewDomains) {
            return describeLowest(diagnosis, table);
        }
        std::vector<Text> eligible;
        for (const SpreadTable::Row& row : table.rows) {
            if (row.standing != SpreadTable::Standing::Ignored) {
                eligible.emplace_back(row.domain);
            }
        }
        return Text::tr(
            "Its minDomains is %1 (`kubectl describe pod` omits that) but it can reach only %2 (%3), so the minimum "
            "counts as 0 and each domain takes at most %4, however many nodes it has.",
            table.constraint.minDomains, eligible.size(), Text::list(eligible), podsText(table.constraint.maxSkew));
    }
    return {};
}

Remedy::SpecChange settingOnConstraint(const Symbol& key, const std::vector<Document::Member>& fields) {
    return [=](const Document& spec) {
        return spec.with({"topologySpreadConstraints"},
                         mapList(spec["topologySpreadConstraints"], [&](Document constraint) {
                             const bool isMeant = key == constraint["topologyKey"].text() &&
                                                  constraint["whenUnsatisfiable"].text() == "DoNotSchedule";
                             for (const auto& [field, value] : isMeant ? fields : std::vector<Document::Member>()) {
                                 constraint = constraint.with({field.text()}, value);
                             }
                             return constraint;
                         }));
    };
}

void proposeForConstraint(const Obstacle& obstacle, const SpreadTable& table) {
    const SpreadConstraint& constraint = table.constraint;
    const Symbol& key = constraint.topologyKey;
    if (const Symbol* domain = obstacle.node().labels.find(key); domain == nullptr) {
        if (const auto meant = likelyLabelKey(key, obstacle.cluster().nodes())) {
            obstacle.propose({"respell", harm::slip, Text::tr("Spread over %1 instead of %2", *meant, key),
                              settingOnConstraint(key, {{"topologyKey", *meant}})});
        }
    } else if (const auto row = std::ranges::find(table.rows, *domain, &SpreadTable::Row::domain);
               row->standing != SpreadTable::Standing::Refused) {
        return;
    } else {
        const auto eligible = std::ssize(table.rows) - std::ranges::count(table.rows, SpreadTable::Standing::Ignored,
                                                                          &SpreadTable::Row::standing);
        const std::int64_t skew =
            row->pods + (constraint.selector.matches(obstacle.pod().labels) ? 1 : 0) - table.minimum;
        if (table.hasTooFewDomains) {
            obstacle
                .propose({"minDomains", harm::tuning, Text::tr("Lower minDomains to %1", eligible),
                          settingOnConstraint(key, {{"minDomains", eligible}})})
                .causing(Text::tr("Its pods no longer wait for %1 domains to exist.", constraint.minDomains));
        } else if (!constraint.honorsTaints) {
            obstacle
                .propose({"honor", harm::cleanUp, Text::tr("Set nodeTaintsPolicy to Honor in its spread over %1", key),
                          settingOnConstraint(key, {{"nodeTaintsPolicy", "Honor"}})})
                .causing(Text::tr("Domains whose nodes it may not use no longer count."));
        }
        obstacle
            .propose({"maxSkew", harm::exception, Text::tr("Raise maxSkew to %1 in its spread over %2", skew, key),
                      settingOnConstraint(key, {{"maxSkew", skew}})})
            .causing(Text::tr("Its pods may then be spread less evenly."));
    }
    obstacle
        .propose({"unspread", harm::weakerRule, Text::tr("Make its spread over %1 a preference (ScheduleAnyway)", key),
                  settingOnConstraint(key, {{"whenUnsatisfiable", "ScheduleAnyway"}, {"minDomains", {}}})})
        .causing(Text::tr("Nothing then guarantees the spread."));
}

class PodTopologySpreadExplainer final : public FilterExplainer {
public:
    using FilterExplainer::FilterExplainer;

    Traits traits() const override { return {Text::tr("spread"), Category::OtherPods}; }

    void addRules(RuleCollector& rules) const override {
        const Rule label{.name = Text::tr("the label that it spreads over"),
                         .failing = Text::tr("lacks the label that it spreads over"),
                         .role = Rule::Role::Selects};
        const Rule skew{.name = Text::tr("its spread constraint"),
                        .failing = Text::tr("would break its spread constraint")};
        for (const NodeIndex node : rules.refusedNodes()) {
            const bool lacksLabel = rules.isUnresolvable(node);
            rules.add(node, lacksLabel ? label : skew, lacksLabel ? Breach::Lasting : Breach::Passing);
        }
    }

    void addInsights(const Diagnosis& diagnosis, Insights& insights) const override {
        if (diagnosis.blocker(plugin.name) == nullptr) {
            return;
        }
        if (diagnosis.soleSelector() != nullptr) {
            insights.mismatches.push_back(missingTopologyKey(diagnosis.decision));
        }
        insights.causes.push_back(spreadMinimum(diagnosis));
    }

    void proposeRemedies(const Obstacle& obstacle) const override {
        for (const SpreadTable& table : spreadTablesOf(obstacle.decision)) {
            if (table.constraint.required && !table.isDefault) {
                proposeForConstraint(obstacle, table);
            }
        }
    }

    void addExcerpts(ExcerptBuilder& out) const override {
        const Document fields = withOnly("topologySpreadConstraints", out.spec()["topologySpreadConstraints"]);
        const Marks required = itemsWhere(out.spec()["topologySpreadConstraints"],
                                          [](const Document& each) { return SpreadConstraint::read(each).required; });
        if (const auto position = out.rejection.finding.constraint; position && *position < required.size()) {
            const Document& broken = *required[*position];
            out.showLabel(broken["topologyKey"].text());
            out.demand(out.pod, fields,
                       {&broken["topologyKey"],
                        out.rejection.code == Code::Unschedulable ? &broken["maxSkew"] : nullptr,
                        &broken["minDomains"]});
            out.supplyLabels();
        }
    }
};

} // namespace

ExplainerPtr podTopologySpread(const PluginInfo& plugin) {
    return std::make_unique<PodTopologySpreadExplainer>(plugin);
}

} // namespace schedscope::explainers
