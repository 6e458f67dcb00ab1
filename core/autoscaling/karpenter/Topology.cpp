#include "autoscaling/karpenter/Topology.h"

#include "model/Names.h"

#include <fmt/format.h>

namespace schedscope::autoscaling {
namespace {

using DomainCounts = std::map<Symbol, std::int64_t>;

const Symbol* domainOfNode(const Node& node, const Symbol& key) {
    const Symbol* domain = node.labels.find(key);
    return domain == nullptr && key == names::hostname ? &node.name : domain;
}

/// The domains that the node could be in. A node is always its own hostname's.
DomainCounts reachable(const DomainCounts& counts, const Symbol& key, const ValueSet& ofNode) {
    DomainCounts found;
    if (key == names::hostname && ofNode.listed().size() == 1) {
        const auto own = counts.find(ofNode.listed().front());
        found[ofNode.listed().front()] = own == counts.end() ? 0 : own->second;
    } else {
        std::ranges::copy_if(counts, std::inserter(found, found.end()),
                             [&](const auto& each) { return ofNode.admits(each.first); });
    }
    return found;
}

} // namespace

Topology::Topology(const Fleet& fleet, const Wishes& wishes)
    : fleet_(fleet), wishes_(wishes), required_(wishes.required()) {
    std::ranges::for_each(wishes.spreads, [this](const SpreadConstraint* spread) { addSpread(*spread); });
    std::ranges::for_each(wishes.podTerms, [this](const AffinityTerm* term) { addTerm(*term); });
    addOthersTerms();
}

Topology::Rule& Topology::addRule(Rule::Kind kind, const Symbol& key, const std::vector<Toleration>* tolerations) {
    Rule& rule = rules_.emplace_back(Rule{kind, key});
    for (const Symbol& domain : fleet_.domainsOf(key, tolerations)) {
        rule.counts[domain] = 0;
    }
    return rule;
}

void Topology::addSpread(const SpreadConstraint& spread) {
    const Pod& pod = wishes_.pod;
    LabelSelector selector = spread.selector;
    for (const Symbol& key : spread.matchLabelKeys) {
        if (const Symbol* value = pod.labels.find(key)) {
            selector.requirements.push_back({key, Requirement::Operator::In, {*value}});
        }
    }
    Rule& rule = addRule(Rule::Kind::Spread, spread.topologyKey, spread.honorsTaints ? &wishes_.tolerations : nullptr);
    rule.spread = &spread;
    rule.selectsOwnPod = selector.matches(pod.labels);
    const std::vector<Requirements> places = wishes_.alternatives();
    count(rule, selector, {&pod.ns, 1}, [&](const Node& node) {
        const auto isBorne = [this](const Taint& taint) { return isTolerated(taint, wishes_.tolerations); };
        return (!spread.honorsAffinity ||
                std::ranges::any_of(places, [&](const Requirements& each) { return each.holdFor(node.labels); })) &&
               (!spread.honorsTaints || std::ranges::all_of(node.taints, isBorne));
    });
}

void Topology::addTerm(const AffinityTerm& term) {
    const Cluster& cluster = fleet_.cluster;
    const bool attracts =
        term.role == AffinityTerm::Role::RequiredAffinity || term.role == AffinityTerm::Role::PreferredAffinity;
    Rule& rule =
        addRule(attracts ? Rule::Kind::Affinity : Rule::Kind::AntiAffinity, term.topologyKey, &wishes_.tolerations);
    const auto covers = [&](const Symbol& ns) { return term.coversNamespace(ns, cluster.namespaceLabels(ns)); };
    rule.selectsOwnPod = covers(wishes_.pod.ns) && term.selector.matches(wishes_.pod.labels);
    std::vector<Symbol> namespaces = cluster.placedPods().namespaces();
    std::erase_if(namespaces, std::not_fn(covers));
    count(rule, term.selector, namespaces, [](const Node&) { return true; });
}

void Topology::addOthersTerms() {
    const Cluster& cluster = fleet_.cluster;
    const Pod& pod = wishes_.pod;
    for (const Cohort& cohort : cluster.placedPods().withTermsAbout(pod)) {
        for (const AffinityTerm& term : cohort.exemplar.affinityTerms) {
            if (term.role != AffinityTerm::Role::RequiredAntiAffinity || !term.selector.matches(pod.labels) ||
                !term.coversNamespace(pod.ns, cluster.namespaceLabels(pod.ns))) {
                continue;
            }
            Rule& rule = addRule(Rule::Kind::AntiAffinity, term.topologyKey, &cohort.exemplar.tolerations);
            for (const Placement& member : cohort.members) {
                if (const Symbol* domain = domainOfNode(cluster.nodes()[member.node], rule.key)) {
                    ++rule.counts[*domain];
                }
            }
        }
    }
}

void Topology::count(Rule& rule, const LabelSelector& selector, std::span<const Symbol> namespaces,
                     const std::function<bool(const Node&)>& includes) const {
    const NodeTable& nodes = fleet_.cluster.nodes();
    for (const NodeIndex node : rule.key == names::hostname ? NodeSpan() : nodes.byName()) {
        if (const Symbol* domain = nodes[node].labels.find(rule.key);
            domain != nullptr && !rule.counts.contains(*domain) && includes(nodes[node])) {
            rule.counts[*domain] = 0;
        }
    }
    for (const Symbol& ns : namespaces) {
        for (const Cohort& cohort : fleet_.cluster.placedPods().selectedBy(selector, ns)) {
            for (const Placement& member : cohort.members) {
                const Symbol* domain = domainOfNode(nodes[member.node], rule.key);
                if (domain != nullptr && !member.terminating && includes(nodes[member.node])) {
                    ++rule.counts[*domain];
                }
            }
        }
    }
}

/// Karpenter draws lots between the emptiest.
std::vector<Symbol> Topology::spreadDomains(const Rule& rule, const ValueSet& ofNode) const {
    const DomainCounts allowed =
        rule.key == names::hostname ? DomainCounts() : reachable(rule.counts, rule.key, required_[rule.key]);
    const DomainCounts open = reachable(rule.counts, rule.key, ofNode);
    if (open.empty()) {
        return {};
    }
    const auto countOf = [](const auto& each) { return each.second; };
    const std::int64_t least =
        std::ssize(allowed) < rule.spread->minDomains ? 0 : std::ranges::min_element(allowed, {}, countOf)->second;
    const auto& [domain, pods] = *std::ranges::min_element(open, {}, countOf);
    return pods + (rule.selectsOwnPod ? 1 : 0) - least <= rule.spread->maxSkew ? std::vector{domain}
                                                                               : std::vector<Symbol>();
}

std::vector<Symbol> Topology::affinityDomains(const Rule& rule, const ValueSet& ofNode) const {
    const ValueSet& ofPod = required_[rule.key];
    const bool attracts = rule.kind == Rule::Kind::Affinity;
    const bool isFirst = attracts && rule.selectsOwnPod && std::ranges::none_of(rule.counts, [&](const auto& each) {
                             return each.second > 0 && ofPod.admits(each.first);
                         });
    std::vector<Symbol> domains;
    for (const auto& [domain, pods] : reachable(rule.counts, rule.key, ofNode)) {
        if (ofPod.admits(domain) && (isFirst ? domains.empty() : (pods > 0) == attracts)) {
            domains.push_back(domain);
        }
    }
    return domains;
}

Refusal Topology::refusalOf(const Rule& rule, const ValueSet& ofNode) const {
    constexpr std::size_t mostShown = 25;
    std::vector<Text> counts;
    for (auto each = rule.counts.begin(); each != rule.counts.end() && counts.size() < mostShown; ++each) {
        counts.emplace_back(fmt::format("{}: {}", each->first.view(), each->second));
    }
    const auto kind = static_cast<std::size_t>(rule.kind);
    const std::string reason =
        fmt::format("unsatisfiable topology constraint for {}, key={} (counts = {}, podDomains = {}, nodeDomains = {}",
                    std::array{"topology spread", "pod affinity", "pod anti-affinity"}[kind], rule.key.view(),
                    Text::join(counts, ", ").str(), required_[rule.key].str(rule.key), ofNode.str(rule.key));
    return {Refusal::Kind::Topology,
            {reason},
            std::array{Text::tr("reaches no %1 that its spread allows", rule.key),
                       Text::tr("reaches no %1 with the pods that it must join", rule.key),
                       Text::tr("reaches no %1 without the pods that it must avoid", rule.key)}[kind]};
}

std::variant<Requirements, Refusal> Topology::domainsFor(const Requirements& node) const {
    Requirements all;
    for (const Rule& rule : rules_) {
        const ValueSet& ofNode = node[rule.key];
        std::vector<Symbol> domains =
            rule.kind == Rule::Kind::Spread ? spreadDomains(rule, ofNode) : affinityDomains(rule, ofNode);
        if (domains.empty()) {
            return refusalOf(rule, ofNode);
        }
        all.add(rule.key, ValueSet(std::move(domains)));
    }
    return all;
}

} // namespace schedscope::autoscaling
