#pragma once

#include "framework/Status.h"
#include "model/Cluster.h"

namespace schedscope::plugins {

/// Whether a term of the incoming pod selects `other`.
bool ownTermSelects(const Cluster& cluster, const AffinityTerm& term, const Pod& other);
/// Whether a term of another pod selects the incoming one.
bool theirTermSelects(const Cluster& cluster, const AffinityTerm& term, const Pod& incoming);
/// The placed pods that a term of the incoming pod selects.
std::vector<Cohort> cohortsSelectedBy(const Cluster& cluster, const AffinityTerm& term);

/// Sums for each domain of any number of topology keys.
class DomainSums {
public:
    /// Adds `amount` to the domain of each pod, and says how many of them had one.
    std::size_t add(const NodeTable& nodes, const Symbol& key, std::span<const Placement> pods, std::int64_t amount);

    /// Over all the domains that the node is in.
    std::int64_t sumAt(NodeIndex node) const {
        std::int64_t sum = 0;
        for (const Column& column : columns_) {
            sum += column.sums[column.topology->domainOf[node]];
        }
        return sum;
    }

    /// `sumAt` of every node.
    AmountColumn sumsOf(const NodeTable& nodes) const;

    /// Sets the verdict of each node with a domain whose sum passes the test.
    template <class Test>
    void refuseWhere(PerNode<Verdict>& verdicts, Verdict refusal, const Test& test) const {
        for (const Column& column : columns_) {
            column.topology->members.assign(
                verdicts, [test, refusal, sums = column.sums.data()](Topology::Domain domain) {
                    return Verdict::ofBits(refusal.bits() * (test(domain, sums[domain]) ? 1 : 0));
                });
        }
    }

    /// "100 in zone-a + -50 in node-1"
    Text describe(NodeIndex node) const;

private:
    struct Column {
        const Topology* topology;
        std::vector<std::int64_t> sums;
    };

    std::vector<Column> columns_;
};

} // namespace schedscope::plugins
