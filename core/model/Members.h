#pragma once

#include "model/NodeIndex.h"

#include <algorithm>

namespace schedscope {

/// The nodes of each of some numbered groups, such as zones.
class Members {
public:
    Members() = default;
    Members(const PerNode<std::uint32_t>& groupOf, std::size_t groupCount);

    NodeSpan operator[](std::size_t group) const {
        return {nodes_.data() + starts_[group], nodes_.data() + starts_[group + 1]};
    }

    /// Asks `valueOf` once for each group. Unless that gives zero, each member's value becomes
    /// `combine(its own, the group's)`. So it costs what it changes, and no lookup for each node.
    template <class T, class Function, class Combiner>
    void merge(PerNode<T>& column, const Function& valueOf, const Combiner& combine) const {
        std::vector<T> ofGroups(starts_.size() - 1);
        fillEach(std::span(ofGroups), valueOf);
        T* const values = column.values().data();
        const auto counts = [](const T& value) { return value != T(); };
        for (auto group = std::find_if(ofGroups.begin(), ofGroups.end(), counts); group != ofGroups.end();
             group = std::find_if(group + 1, ofGroups.end(), counts)) {
            const T value = *group;
            for (const NodeIndex node : (*this)[group - ofGroups.begin()]) {
                values[positionOf(node)] = combine(values[positionOf(node)], value);
            }
        }
    }

    /// A `merge` in which the group's value replaces the node's.
    template <class T, class Function>
    void assign(PerNode<T>& column, const Function& valueOf) const {
        merge(column, valueOf, [](T /*own*/, T ofGroup) { return ofGroup; });
    }

    /// For each group, 1 if `nodes` holds a member of it.
    std::vector<std::uint8_t> groupsAmong(const NodeMask& nodes) const;

private:
    std::vector<NodeIndex> nodes_;
    /// Where each group starts in `nodes_`, and where the last one ends.
    std::vector<std::uint32_t> starts_;
};

} // namespace schedscope
