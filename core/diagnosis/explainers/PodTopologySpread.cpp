#include "diagnosis/NearMisses.h"
#include "diagnosis/SpreadTable.h"
#include "diagnosis/explainers/Explainer.h"
#include "model/Fields.h"

namespace schedscope::explainers {
namespace {

Cause causeOfMissingKey(const Diagnosis& diagnosis, const Symbol& key) {
    const NodeTable& nodes = diagnosis.decision.cluster->nodes();
    const bool isAnywhere = nodes.topology(key).size() > 1;
    return Cause{CauseCode::Spread, isAnywhere
                                        ? Text::tr("It spreads over %1, which no node that it asks for has.", key)
                                        : Text::tr("It spreads over %1, which no node has.", key)}
        .note(isAnywhere ? Text() : describeOffer({key, Requirement::Operator::Exists, {}}, nodes))
        .link(nodes[diagnosis.closest()], Text::tr("It has no label %1.", key));
}

Cause causeOfTooFewDomains(const Pod& pod, const SpreadTable& table) {
    std::vector<Text> eligible;
    for (const SpreadTable::Row& row : table.rows) {
        if (row.standing != SpreadTable::Standing::Ignored) {
            eligible.emplace_back(row.domain);
        }
    }
    const SpreadConstraint& constraint = table.constraint;
    return Cause{CauseCode::Spread, Text::tr("Its spread has minDomains %1, and it can reach only %2.",
                                             constraint.minDomains, Text::list(eligible))}
        .note(Text::tr("So each takes at most %1, however many nodes it has.", podsText(constraint.maxSkew)))
        .link(pod, Text::tr("It spreads over %1 with minDomains %2.", constraint.topologyKey, constraint.minDomains));
}

/// The domain with the fewest pods must take the next, and cannot.
Cause causeOfSkew(const Diagnosis& diagnosis, const SpreadTable& table) {
    const Decision& decision = diagnosis.decision;
    const SpreadConstraint& constraint = table.constraint;
    const auto lowest =
        std::ranges::min(table.rows, {}, [](const SpreadTable::Row& row) { return std::pair(row.standing, row.pods); });
    const Topology& topology = decision.cluster->nodes().topology(constraint.topologyKey);
    const NodeIndex node = *std::ranges::find(diagnosis.ranking, lowest.domain,
                                              [&](NodeIndex each) { return topology.values[topology.domainOf[each]]; });
    const Rule& obstacle = *diagnosis.rules.listOf(diagnosis.rules.brokenBy[node]).front();
    const bool countsTainted = obstacle.role == Rule::Role::Repels && !constraint.honorsTaints;
    const Text headline =
        decision.nameOf(node) == lowest.domain
            ? Text::tr("Its spread sends it to %1, which %2.", lowest.domain, obstacle.failing)
            : Text::tr("Its spread sends it to %1, where the best node %2.", lowest.domain, obstacle.failing);
    return Cause{CauseCode::Spread, headline, obstacle.resource}
        .note(countsTainted ? Text::tr("Tainted nodes count, unless nodeTaintsPolicy is Honor.") : Text())
        .link(decision.pod, Text::tr("It spreads over %1 with maxSkew %2, and %3 has only %4.", constraint.topologyKey,
                                     constraint.maxSkew, lowest.domain, podsText(lowest.pods)))
        .link(decision.cluster->nodes()[node], detailOn(decision, node));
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

    Cause findCause(const Diagnosis& diagnosis, const Rule& rule) const override {
        std::vector<SpreadTable> tables = spreadTablesOf(diagnosis.decision);
        std::erase_if(tables, [](const SpreadTable& table) { return !table.constraint.required; });
        const SpreadTable& table =
            tables[findingOn(diagnosis.decision, diagnosis.nodesBreaking(rule).front(), plugin.name)
                       .constraint.value_or(0)];
        if (rule.role == Rule::Role::Selects) {
            return causeOfMissingKey(diagnosis, table.constraint.topologyKey);
        }
        return table.hasTooFewDomains ? causeOfTooFewDomains(diagnosis.decision.pod, table)
                                      : causeOfSkew(diagnosis, table);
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
