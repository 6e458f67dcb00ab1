#include "presentation/PoolRoom.h"

#include "autoscaling/Autoscalers.h"
#include "diagnosis/Pools.h"
#include "model/Names.h"
#include "presentation/NodeSets.h"

namespace schedscope {

namespace {

PoolRoom::Tile tileOf(const Cluster& cluster, NodeIndex index) {
    const Node& node = cluster.nodes()[index];
    PoolRoom::Tile tile{node.name, names::cpu, 0, isOutOfService(node)};
    for (const auto& [resource, quantity] : node.allocatable) {
        const auto whole = static_cast<double>(node.allocatable.amount(resource));
        const double share =
            whole > 0 ? static_cast<double>(cluster.occupancy().requested(resource)[index]) / whole : 0;
        if (share > tile.share) {
            tile.resource = resource;
            tile.share = share;
        }
    }
    return tile;
}

Text traitsOfPool(const NodeTable& table, NodeSpan nodes) {
    static const Symbol typeKey("node.kubernetes.io/instance-type");
    std::set<Symbol> types;
    bool isTainted = true;
    for (const NodeIndex node : nodes) {
        if (const Symbol* type = table[node].labels.find(typeKey)) {
            types.insert(*type);
        }
        isTainted = isTainted && firstBlockingTaint(table[node].taints, {}) != nullptr;
    }
    return Text::join({nodesText(nodes.size()), types.size() == 1 ? Text(*types.begin()) : Text(),
                       isTainted ? Text::tr("tainted") : Text()},
                      ", ");
}

Text describeFree(const Cluster& cluster, NodeIndex index) {
    const Node& node = cluster.nodes()[index];
    const auto freeOf = [&](const Symbol& resource) {
        const std::int64_t free = node.allocatable.amount(resource) - cluster.occupancy().requested(resource)[index];
        return formatAmount(resource, std::max<std::int64_t>(0, free));
    };
    std::vector<Text> parts = {Text::tr("%1 CPU", freeOf(names::cpu)), freeOf(names::memory)};
    for (const auto& [resource, quantity] : node.allocatable) {
        if (const std::string_view name = resource.view(); isExtendedResource(name) && quantity != Quantity()) {
            parts.push_back(Text::join({freeOf(resource), name.substr(name.rfind('/') + 1)}, " "));
        }
    }
    return Text::join(parts, ", ");
}

/// A pool without nodes gets a row of its own.
void addBounds(const autoscaling::PoolState& pool, PoolRoom& room) {
    auto row = std::ranges::find_if(room.rows, [&](const PoolRoom::Row& each) {
        return std::ranges::any_of(each.tiles, [&](const auto& tiles) {
            return std::ranges::count(tiles, pool.member, &PoolRoom::Tile::node) > 0;
        });
    });
    if (row == room.rows.end()) {
        row = room.rows.insert(row, {pool.title, nodesText(0)});
    }
    const Text coming = pool.coming == 0 ? Text() : Text::tr("%1 coming", pool.coming);
    row->bounds = Text::join({row->bounds, Text::join({pool.bounds, coming}, ", ")}, "; ");
}

} // namespace

PoolRoom PoolRoom::of(const ClusterPtr& judged) {
    const Cluster& cluster = *judged;
    const NodeTable& nodes = cluster.nodes();
    std::set<Symbol> zones;
    std::ranges::for_each(nodes.byName(), [&](NodeIndex node) { zones.insert(zoneOf(nodes[node])); });
    PoolRoom room{{zones.begin(), zones.end()}};
    for (const NodeSet& pool : groupByPool(nodes, nodes.byName())) {
        Row& row = room.rows.emplace_back(Row{pool.title, traitsOfPool(nodes, pool.nodes)});
        row.tiles.resize(zones.size());
        std::optional<std::pair<double, NodeIndex>> emptiest;
        for (const NodeIndex node : pool.nodes) {
            const auto zone = std::ranges::find(room.zones, zoneOf(nodes[node])) - room.zones.begin();
            const Tile& tile = row.tiles[zone].emplace_back(tileOf(cluster, node));
            if (!tile.isOutOfService && (!emptiest || tile.share < emptiest->first)) {
                emptiest = {tile.share, node};
            }
        }
        row.mostFree = emptiest ? describeFree(cluster, emptiest->second) : Text::tr("out of service");
    }
    std::ranges::for_each(autoscaling::poolsOf(judged),
                          [&](const autoscaling::PoolState& pool) { addBounds(pool, room); });
    return room;
}

} // namespace schedscope
