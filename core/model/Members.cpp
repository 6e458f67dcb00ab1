#include "model/Members.h"

#include <numeric>

namespace schedscope {

Members::Members(const PerNode<std::uint32_t>& groupOf, std::size_t groupCount)
    : nodes_(groupOf.size()), starts_(groupCount + 1) {
    for (const std::uint32_t group : groupOf) {
        ++starts_[group + 1];
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    std::vector<std::uint32_t> next = starts_;
    for (const NodeIndex node : NodeRange(groupOf.size())) {
        nodes_[next[groupOf[node]]++] = node;
    }
}

std::vector<std::uint8_t> Members::groupsAmong(const NodeMask& nodes) const {
    std::vector<std::uint8_t> found(starts_.size() - 1);
    for (std::size_t group = 0; group < found.size(); ++group) {
        found[group] = std::ranges::any_of((*this)[group], [&](NodeIndex node) { return nodes[node] != 0; }) ? 1 : 0;
    }
    return found;
}

} // namespace schedscope
