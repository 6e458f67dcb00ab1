#include "session/Selection.h"

#include <utility>

namespace schedscope::views {

void Selection::selectPod(const SymbolPair& name) {
    if (name != pod_) {
        moveTo(name, node_);
        Q_EMIT podSelected();
    }
}

void Selection::selectNode(const Symbol& name) {
    if (name != node_) {
        moveTo(pod_, name);
    }
}

void Selection::selectPlugin(const std::string& name) {
    if (std::exchange(plugin_, name) != name) {
        Q_EMIT changed();
    }
}

void Selection::moveTo(const SymbolPair& pod, const Symbol& node) {
    pod_ = pod;
    node_ = node;
    Q_EMIT changed();
}

} // namespace schedscope::views
