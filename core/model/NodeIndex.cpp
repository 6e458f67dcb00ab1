#include "model/NodeIndex.h"

#include <functional>

namespace schedscope {

std::size_t countOf(const NodeMask& mask) {
    return combineEach(
        mask.size(), 0U, [all = mask.values()](std::size_t at) { return all[at]; }, std::plus());
}

void keepCommon(NodeMask& mask, const NodeMask& other) {
    fillEach(mask.values(),
             [own = mask.values(), others = other.values()](std::size_t at) { return own[at] & others[at]; });
}

std::vector<NodeIndex> selectNodes(NodeSpan order, const NodeMask& mask) {
    std::vector<NodeIndex> selected(countOf(mask));
    // Each node is written, and kept or not, so that there is no branch to mispredict.
    const NodeIndex* next = order.data();
    for (NodeIndex *out = selected.data(), *end = out + selected.size(); out != end; ++next) {
        const NodeIndex node = *next;
        *out = node;
        out += mask[node];
    }
    return selected;
}

} // namespace schedscope
