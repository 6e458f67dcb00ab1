#include "plugins/InterPodAffinity/Terms.h"

#include "model/Fields.h"

namespace schedscope::plugins {
namespace {

bool coversNamespace(const Cluster& cluster, const AffinityTerm& term, const Symbol& ns) {
    if (contains(term.namespaces, ns) || term.namespaceSelector.matchesEverything()) {
        return true;
    }
    // Upstream turns the selector into names. Since 1.34 it then keeps the selector and tries it on no
    // labels at all, so one made of only NotIn and DoesNotExist covers every namespace.
    const Object* object = term.namespaceSelector.absent ? nullptr : cluster.find(Kind::Namespace, {}, ns);
    return (object != nullptr && term.namespaceSelector.matches(object->labels)) ||
           (cluster.release().namespaceSelectorMeetsNoLabels && term.namespaceSelector.matches({}));
}

} // namespace

bool ownTermSelects(const Cluster& cluster, const AffinityTerm& term, const Pod& other) {
    return term.selector.matches(other.labels) && coversNamespace(cluster, term, other.ns);
}

bool theirTermSelects(const Cluster& cluster, const AffinityTerm& term, const Pod& incoming) {
    return term.selector.matches(incoming.labels) &&
           term.coversNamespace(incoming.ns, cluster.namespaceLabels(incoming.ns));
}

std::vector<Cohort> cohortsSelectedBy(const Cluster& cluster, const AffinityTerm& term) {
    const auto listed = term.namespaceSelector.absent ? term.namespaces : cluster.placedPods().namespaces();
    std::vector<Cohort> cohorts;
    for (const Symbol& ns : std::set(listed.begin(), listed.end())) {
        if (coversNamespace(cluster, term, ns)) {
            std::ranges::copy(cluster.placedPods().selectedBy(term.selector, ns), std::back_inserter(cohorts));
        }
    }
    return cohorts;
}

std::size_t DomainSums::add(const NodeTable& nodes, const Symbol& key, std::span<const Placement> pods,
                            std::int64_t amount) {
    const Topology& topology = nodes.topology(key);
    const auto found = std::ranges::find(columns_, &topology, &Column::topology);
    Column& column = found != columns_.end()
                         ? *found
                         : columns_.emplace_back(Column{&topology, std::vector<std::int64_t>(topology.size())});
    std::size_t counted = 0;
    for (const Placement& placement : pods) {
        if (const Topology::Domain domain = topology.domainOf[placement.node]; domain != Topology::none) {
            column.sums[domain] += amount;
            ++counted;
        }
    }
    return counted;
}

AmountColumn DomainSums::sumsOf(const NodeTable& nodes) const {
    AmountColumn all(nodes.size());
    for (const Column& column : columns_) {
        column.topology->members.merge(
            all, [sums = column.sums.data()](Topology::Domain domain) { return sums[domain]; }, std::plus());
    }
    return all;
}

Text DomainSums::describe(NodeIndex node) const {
    const auto term = [&](const Column& column) {
        const Topology::Domain domain = column.topology->domainOf[node];
        return column.sums[domain] == 0 ? Text()
                                        : Text::tr("%1 in %2", column.sums[domain], column.topology->values[domain]);
    };
    return Text::join(textsOf(columns_, term), " + ");
}

} // namespace schedscope::plugins
