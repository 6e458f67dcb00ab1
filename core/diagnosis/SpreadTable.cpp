#include "diagnosis/SpreadTable.h"

#include "plugins/PodTopologySpread/Spread.h"

namespace schedscope {
namespace {

SpreadTable tableOf(const Decision& decision, const plugins::Spread& spread) {
    using Standing = SpreadTable::Standing;
    SpreadTable table{spread.constraint, spread.isDefault, {}, spread.minimum(), spread.hasTooFewDomains()};
    const Topology& topology = *spread.topology;
    const auto selected = decision.selectedNode();
    for (Topology::Domain domain = Topology::none + 1; domain < topology.size(); ++domain) {
        const Standing ifCounted =
            spread.skew(domain) > spread.constraint.maxSkew ? Standing::Refused : Standing::Allowed;
        const NodeIndex first = std::ranges::min(topology.members[domain], {},
                                                 [&](NodeIndex node) { return decision.nameOf(node).view(); });
        table.rows.push_back({topology.values[domain], spread.podsInDomain[domain],
                              spread.eligible[domain] == 0 ? Standing::Ignored : ifCounted, decision.nameOf(first),
                              selected && topology.domainOf[*selected] == domain});
    }
    std::ranges::sort(table.rows, {}, &SpreadTable::Row::domain);
    return table;
}

} // namespace

std::vector<SpreadTable> spreadTablesOf(const Decision& decision) {
    std::vector<SpreadTable> tables;
    for (const auto& plugin : decision.plugins) {
        if (const auto* source = dynamic_cast<const plugins::SpreadSource*>(plugin.get())) {
            std::ranges::transform(source->allSpreads(), std::back_inserter(tables),
                                   [&](const auto& spread) { return tableOf(decision, spread); });
        }
    }
    return tables;
}

} // namespace schedscope
