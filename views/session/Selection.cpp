#include "session/Selection.h"

#include <utility>

namespace schedscope::views {

void Selection::select(const Target& target) {
    if (target.workload) {
        selectWorkload(*target.workload);
    } else if (!target.pod.second.empty()) {
        selectPod(target.pod);
    }
    if (!target.node.empty()) {
        selectNode(target.node);
    }
}

void Selection::selectWorkload(const Owner& owner) {
    if (owner != workload()) {
        moveTo({owner, pod(), node()});
        Q_EMIT subjectSelected();
    }
}

void Selection::selectPod(const SymbolPair& name) {
    if (name != pod() || workload()) {
        moveTo({{}, name, node()});
        Q_EMIT subjectSelected();
    }
}

void Selection::selectNode(const Symbol& name) {
    if (name != node()) {
        moveTo({workload(), pod(), name});
    }
}

void Selection::selectPlugin(const std::string& name) {
    if (std::exchange(plugin_, name) != name) {
        Q_EMIT changed();
    }
}

void Selection::moveTo(const Target& target) {
    target_ = target;
    Q_EMIT changed();
}

} // namespace schedscope::views
