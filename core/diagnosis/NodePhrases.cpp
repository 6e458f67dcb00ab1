#include "diagnosis/NodePhrases.h"

#include "diagnosis/Pools.h"

namespace schedscope {

NodePhrases::NodePhrases(const NodeTable& table, NodeSpan nodes)
    : count_(nodes.size()), first_(table[nodes.front()].name), areAllNodes_(count_ == table.size()) {
    if (areAllNodes_) {
        return;
    }
    const auto isWorker = [&](NodeIndex node) { return !isControlPlane(table[node]); };
    PerNode<std::uint8_t> isAmong(table.size());
    std::ranges::for_each(nodes, [&](NodeIndex node) { isAmong[node] = 1; });
    areAllWorkers_ =
        std::ranges::all_of(table.byName(), [&](NodeIndex node) { return isWorker(node) == (isAmong[node] != 0); });
    if (const auto pool = Pool::commonTo(table, nodes)) {
        pool_ = pool->name;
        // A few cordoned nodes do not make the rest any less the pool.
        const auto serves = [&](NodeIndex node) {
            return !isOutOfService(table[node]) && Pool::of(table[node]) == pool;
        };
        areWholePool_ = std::ranges::count_if(table.byName(), serves) == std::ranges::count_if(nodes, serves);
    }
}

Text NodePhrases::plural() const {
    if (areAllNodes_) {
        return Text::tr("nodes");
    }
    if (areWholePool_) {
        return Text::tr("%1 %2", pool_, Text::tr("nodes"));
    }
    return areAllWorkers_ ? Text::tr("workers") : Text::tr("nodes that it may use");
}

Text NodePhrases::subject() const {
    return isOne()       ? Text(first_)
           : count_ == 2 ? Text::tr("Both %1", plural())
                         : Text::tr("All %1 %2", count_, plural());
}

Text NodePhrases::object() const {
    return isOne()       ? Text(first_)
           : count_ == 2 ? Text::tr("both %1", plural())
                         : Text::tr("all %1 %2", count_, plural());
}

Text NodePhrases::singular() const {
    if (areAllNodes_) {
        return Text::tr("node");
    }
    if (areWholePool_) {
        return Text::tr("%1 node", pool_);
    }
    return areAllWorkers_ ? Text::tr("worker") : Text::tr("node that it may use");
}

} // namespace schedscope
