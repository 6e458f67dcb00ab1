#include "presentation/DomainTable.h"

#include "admission/Owners.h"
#include "model/Names.h"
#include "plugins/InterPodAffinity/Terms.h"
#include "plugins/NodeRules.h"
#include "presentation/NodeSets.h"

#include <fmt/format.h>

#include <algorithm>

namespace schedscope {

namespace {

using Row = DomainTable::Row;
using Role = AffinityTerm::Role;
using enum SpreadTable::Standing;

Text whyIgnored(const Decision& decision, const SpreadConstraint& constraint, const Node& node) {
    const Pod& pod = decision.pod;
    const bool matches = LabelSelector::of(pod.nodeSelector).matches(node.labels) &&
                         (!pod.nodeAffinity.required || pod.nodeAffinity.required->matches(node.labels, node.name));
    if (constraint.honorsAffinity && !matches) {
        return Text::tr("outside the pod's node affinity (nodeAffinityPolicy: Honor)");
    }
    if (constraint.honorsTaints &&
        firstBlockingTaint(node.taints, pod.tolerationsIn(decision.cluster->release())) != nullptr) {
        return Text::tr("behind a taint that it does not tolerate (nodeTaintsPolicy: Honor)");
    }
    return Text::tr("lacks the key of another constraint");
}

void addUnlabelled(DomainTable& table, const NodeTable& nodes, const Symbol& key, SpreadTable::Standing standing) {
    const PerNode<Topology::Domain>& domainOf = nodes.topology(key).domainOf;
    const auto first =
        std::ranges::find(nodes.byName(), Topology::none, [&](NodeIndex node) { return domainOf[node]; });
    if (first != nodes.byName().end()) {
        table.rows.push_back(
            {Text::tr("(no label)"), 0, standing,
             Text::tr("%1 without the label %2", nodesText(std::ranges::count(domainOf, Topology::none)), key),
             nodes[*first].name});
    }
}

void addExample(Row& row, const Pod& pod) {
    constexpr std::size_t mostExamples = 3;
    if (row.examples.size() < mostExamples && std::ssize(row.examples) < row.pods) {
        row.examples.push_back(&pod);
    }
}

void addMembers(std::vector<Placement>& pods, const Cohort& cohort) {
    std::ranges::copy(cohort.members, std::back_inserter(pods));
}

void addExamples(std::vector<Row>& rows, const NodeTable& nodes, const Symbol& key, std::vector<Placement> pods) {
    const Topology& topology = nodes.topology(key);
    std::map<Topology::Domain, Row*> rowOf;
    std::ranges::for_each(rows, [&](Row& row) { rowOf[topology.domainOf[*nodes.find(row.someNode)]] = &row; });
    std::ranges::sort(pods, precedes, &Placement::pod);
    for (const Placement& each : pods) {
        if (const auto found = rowOf.find(topology.domainOf[each.node]); found != rowOf.end()) {
            addExample(*found->second, *each.pod);
        }
    }
}

DomainTable tableOf(const Decision& decision, const SpreadTable& spread) {
    const SpreadConstraint& rule = spread.constraint;
    const NodeTable& nodes = decision.cluster->nodes();
    const std::string title = fmt::format("{}, maxSkew {}, {}", rule.topologyKey.view(), rule.maxSkew,
                                          rule.required ? "DoNotSchedule" : "ScheduleAnyway");
    DomainTable table{.title = spread.isDefault ? Text::tr("Default spread: %1", title) : Text::tr("Spread: %1", title),
                      .minimum = spread.minimum,
                      .limit = spread.limit()};
    table.caption = Text::join(
        {Text::tr("Counts the pods that match %1.", rule.selector.str()),
         spread.hasTooFewDomains
             ? Text::tr("With fewer domains than minDomains (%1), the minimum is taken as 0.", rule.minDomains)
             : Text::tr("The emptiest domain has %1.", spread.minimum),
         rule.required ? Text::tr("With this pod, a domain may hold at most %1.", spread.limit())
                       : Text::tr("Fuller domains only score lower.")},
        " ");
    const int own = rule.selector.matches(decision.pod.labels) ? 1 : 0;
    for (const SpreadTable::Row& row : spread.rows) {
        const std::string skew =
            fmt::format("{} + {} − {} = {}", row.pods, own, spread.minimum, row.pods + own - spread.minimum);
        Text reason = row.standing == Allowed ? Text::tr("skew %1, within maxSkew", skew)
                                              : Text::tr("skew %1, over maxSkew", skew);
        if (row.standing == Ignored) {
            reason = whyIgnored(decision, rule, nodes[*nodes.find(row.someNode)]);
        } else if (row.standing == Refused && spread.hasTooFewDomains) {
            reason = Text::tr("%1, because of minDomains", reason);
        }
        table.rows.push_back({row.domain, row.pods, row.standing == Refused && !rule.required ? Allowed : row.standing,
                              reason, row.someNode, row.holdsSelectedNode});
    }
    std::vector<Placement> pods;
    for (const Cohort& cohort : decision.cluster->placedPods().selectedBy(rule.selector, decision.pod.ns)) {
        addMembers(pods, cohort);
    }
    addExamples(table.rows, nodes, rule.topologyKey, std::move(pods));
    table.isRule = !spread.isDefault || rule.required;
    addUnlabelled(table, nodes, rule.topologyKey, rule.required ? Refused : Ignored);
    return table;
}

/// A row for each domain, with the number of `pods` in it. `rate` fills in the standing and the reason.
std::vector<Row> countByDomain(const NodeTable& nodes, const Symbol& key, std::span<const Placement> pods,
                               std::optional<NodeIndex> selected, const std::function<void(Row&)>& rate) {
    const Topology& topology = nodes.topology(key);
    std::vector<Row> rows(topology.size());
    for (const Placement& each : pods) {
        ++rows[topology.domainOf[each.node]].pods;
    }
    for (Topology::Domain domain = Topology::none + 1; domain < topology.size(); ++domain) {
        Row& row = rows[domain];
        row.domain = topology.values[domain];
        row.someNode = nodes[std::ranges::min(topology.members[domain], {}, [&](NodeIndex node) {
                           return nodes[node].name.view();
                       })].name;
        row.holdsSelectedNode = selected && topology.domainOf[*selected] == domain;
        rate(row);
    }
    rows.erase(rows.begin());
    std::ranges::sort(
        rows, {}, [&](const Row& row) { return topology.values[topology.domainOf[*nodes.find(row.someNode)]].view(); });
    addExamples(rows, nodes, key, {pods.begin(), pods.end()});
    return rows;
}

DomainTable tableOf(const Decision& decision, const AffinityTerm& term) {
    const Cluster& cluster = *decision.cluster;
    // A pod counts for a required affinity only if it matches all of them.
    const auto counts = [&](const Pod& other) {
        return term.role != Role::RequiredAffinity ||
               std::ranges::all_of(decision.pod.affinityTerms, [&](const AffinityTerm& each) {
                   return each.role != term.role || plugins::ownTermSelects(cluster, each, other);
               });
    };
    std::vector<Placement> pods;
    for (const Cohort& cohort : plugins::cohortsSelectedBy(cluster, term)) {
        if (counts(cohort.exemplar)) {
            addMembers(pods, cohort);
        }
    }
    const bool attracts = term.role == Role::RequiredAffinity || term.role == Role::PreferredAffinity;
    const bool isFirst = pods.empty() && counts(decision.pod);
    const auto rate = [&](Row& row) {
        if (term.isPreferred()) {
            row.reason = Text::tr("adds %1 to the raw score", row.pods * (attracts ? term.weight : -term.weight));
        } else if (attracts && isFirst) {
            row.reason = Text::tr("the first pod of its group may go anywhere");
        } else {
            row.standing = attracts == (row.pods > 0) ? Allowed : Refused;
            row.reason = row.pods > 0 ? Text::tr("a matching pod runs here") : Text::tr("no matching pod runs here");
        }
    };
    const std::string title = fmt::format("{}, {}, {}", term.topologyKey.view(), term.selector.str(),
                                          term.isPreferred() ? "preferred" : "required");
    DomainTable table{.title = attracts ? Text::tr("Affinity: %1", title) : Text::tr("Anti-affinity: %1", title),
                      .caption = Text::tr("Counts the pods that match %1.", term.selector.str()),
                      .rows = countByDomain(cluster.nodes(), term.topologyKey, pods, decision.selectedNode(), rate)};
    addUnlabelled(table, cluster.nodes(), term.topologyKey, term.role == Role::RequiredAffinity ? Refused : Ignored);
    return table;
}

void addTheirAntiAffinity(std::vector<DomainTable>& tables, const Decision& decision) {
    std::map<Symbol, std::vector<Placement>> podsByKey;
    for (const Cohort& cohort : decision.cluster->placedPods().withTermsAbout(decision.pod)) {
        for (const AffinityTerm& term : cohort.exemplar.affinityTerms) {
            if (term.role == Role::RequiredAntiAffinity &&
                plugins::theirTermSelects(*decision.cluster, term, decision.pod)) {
                addMembers(podsByKey[term.topologyKey], cohort);
            }
        }
    }
    const auto rate = [](Row& row) {
        row.standing = row.pods > 0 ? Refused : Allowed;
        row.reason = row.pods > 0 ? Text::tr("a pod here keeps it out") : Text();
    };
    for (const auto& [key, pods] : podsByKey) {
        tables.push_back({.title = Text::tr("Other pods' anti-affinity: %1", key),
                          .caption = Text::tr("Counts the pods whose own anti-affinity selects this one."),
                          .rows = countByDomain(decision.cluster->nodes(), key, pods, decision.selectedNode(), rate)});
    }
}

void addWorkload(std::vector<DomainTable>& tables, const Pod& pod, const Cluster& whole) {
    const auto owner = Owner::of(pod, whole);
    std::vector<Placement> pods;
    for (const Pod* each : owner ? owner->pods(whole) : std::vector<const Pod*>()) {
        if (const auto node = whole.nodes().find(each->nodeName)) {
            pods.push_back({each, *node});
        }
    }
    for (const Symbol& key : {GroupingKeys::of(whole.nodes()).zone, names::hostname}) {
        if (auto rows = countByDomain(whole.nodes(), key, pods, {}, [](Row&) {}); !pods.empty() && !rows.empty()) {
            const auto [least, most] = std::ranges::minmax(rows, {}, &Row::pods);
            tables.push_back({.title = Text::tr("Running: %1 by %2", owner->str(), key),
                              .caption = Text::tr("%1 of it run now, with a skew of %2.", podsText(pods.size()),
                                                  most.pods - least.pods),
                              .minimum = least.pods,
                              .rows = std::move(rows),
                              .isRule = false});
        }
    }
}

std::vector<Row> mergeEqual(const std::vector<Row>& rows) {
    std::map<std::tuple<std::int64_t, SpreadTable::Standing, bool, std::string>, std::vector<const Row*>> groups;
    for (const Row& row : rows) {
        groups[{-row.pods, row.standing, !row.holdsSelectedNode, row.reason.str()}].push_back(&row);
    }
    std::vector<Row> merged;
    for (const auto& [key, members] : groups) {
        Row& row = merged.emplace_back(*members.front());
        if (members.size() > 1) {
            row.domain = Text::tr("%1 and %2 more", row.domain, members.size() - 1);
            row.examples.clear();
        }
    }
    return merged;
}

} // namespace

std::vector<DomainTable> DomainTable::allOf(const Decision& decision, const Cluster& whole) {
    std::vector<DomainTable> tables;
    std::vector<DomainTable> defaults;
    for (const SpreadTable& spread : spreadTablesOf(decision)) {
        (spread.isDefault && !spread.constraint.required ? defaults : tables).push_back(tableOf(decision, spread));
    }
    for (const AffinityTerm& term : decision.pod.affinityTerms) {
        tables.push_back(tableOf(decision, term));
    }
    addTheirAntiAffinity(tables, decision);
    addWorkload(tables, decision.pod, whole);
    std::ranges::move(defaults, std::back_inserter(tables));
    for (DomainTable& table : tables) {
        table.merged = mergeEqual(table.rows);
    }
    return tables;
}

} // namespace schedscope
