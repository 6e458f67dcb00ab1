#pragma once

#include "model/Symbol.h"

#include <QObject>

namespace schedscope::views {

/// The pod, node and plugin that all views point at. It holds names, so it outlives a reload.
class Selection : public QObject {
    Q_OBJECT

public:
    const SymbolPair& pod() const { return pod_; }
    const Symbol& node() const { return node_; }
    const std::string& plugin() const { return plugin_; }

    void selectPod(const SymbolPair& name);
    void selectNode(const Symbol& name);
    void selectPlugin(const std::string& name);
    /// Emits `changed` but not `podSelected`, for a caller that provides the pod's cycle itself.
    void moveTo(const SymbolPair& pod, const Symbol& node);

Q_SIGNALS:
    void changed();
    /// Another pod is selected, and needs judging.
    void podSelected();

private:
    SymbolPair pod_;
    Symbol node_;
    std::string plugin_;
};

} // namespace schedscope::views
