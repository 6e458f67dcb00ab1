#include "presentation/NodeSets.h"

#include "diagnosis/Pools.h"
#include "model/Names.h"

#include <absl/container/flat_hash_set.h>

#include <algorithm>

namespace schedscope {

std::vector<NodeSet> groupByLabel(const NodeTable& nodes, NodeSpan order, const Symbol& key) {
    const Topology& topology = nodes.topology(key);
    std::vector<NodeSet> sets;
    std::vector<std::optional<std::size_t>> setOf(topology.size());
    for (const NodeIndex node : order) {
        const Topology::Domain domain = topology.domainOf[node];
        if (!setOf[domain]) {
            setOf[domain] = sets.size();
            sets.push_back({domain == Topology::none          ? Text::tr("(no label)")
                            : topology.values[domain].empty() ? "\"\""
                                                              : Text(topology.values[domain])});
        }
        sets[*setOf[domain]].nodes.push_back(node);
    }
    return sets;
}

std::vector<NodeSet> groupByPool(const NodeTable& nodes, NodeSpan order) {
    std::map<Symbol, NodeSet> pools;
    NodeSet controlPlane{Text::tr("control plane")};
    NodeSet others;
    for (const NodeIndex node : order) {
        const auto pool = Pool::of(nodes[node]);
        NodeSet& set = pool                          ? pools.try_emplace(pool->name, NodeSet{pool->name}).first->second
                       : isControlPlane(nodes[node]) ? controlPlane
                                                     : others;
        set.nodes.push_back(node);
    }
    others.title = pools.empty() ? Text::tr("workers") : Text::tr("(no pool)");
    std::vector<NodeSet> sets = {others, controlPlane};
    std::ranges::transform(pools, std::back_inserter(sets), [](const auto& each) { return each.second; });
    std::erase_if(sets, [](const NodeSet& set) { return set.nodes.empty(); });
    std::ranges::stable_sort(sets, std::greater(), [](const NodeSet& set) { return set.nodes.size(); });
    return sets;
}

GroupingKeys GroupingKeys::of(const NodeTable& nodes) {
    absl::flat_hash_set<Symbol, MemberHash> seen;
    for (const NodeIndex node : nodes.all()) {
        for (const SymbolPair& label : nodes[node].labels) {
            seen.insert(label.first);
        }
    }
    GroupingKeys keys{.all = {seen.begin(), seen.end()}};
    std::ranges::sort(keys.all);
    keys.zone = seen.contains(names::zone) ? names::zone : seen.contains(names::betaZone) ? names::betaZone : Symbol();
    return keys;
}

} // namespace schedscope
