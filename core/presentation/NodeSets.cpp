#include "presentation/NodeSets.h"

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
    // Each provider has a key of its own, such as cloud.google.com/gke-nodepool or eks.amazonaws.com/nodegroup.
    const auto pool = std::ranges::find_if(keys.all, [](const Symbol& key) {
        return key.view().ends_with("pool") || key.view().ends_with("nodegroup") ||
               key.view().ends_with("instancegroup");
    });
    keys.pool = pool == keys.all.end() ? Symbol() : *pool;
    return keys;
}

} // namespace schedscope
