#pragma once

#include "session/Target.h"

#include <QObject>

namespace schedscope::views {

/// The workload or pod, the node and the plugin that all views point at. It holds names, so it outlives a reload.
class Selection : public QObject {
    Q_OBJECT

public:
    const Target& target() const { return target_; }
    /// With a workload, `pod` is the one that stands for it, and is empty if it has none.
    const std::optional<Owner>& workload() const { return target_.workload; }
    const SymbolPair& pod() const { return target_.pod; }
    const Symbol& node() const { return target_.node; }
    const std::string& plugin() const { return plugin_; }

    /// Selects those of its parts that are not empty. A workload comes before a pod.
    void select(const Target& target);
    void selectWorkload(const Owner& owner);
    void selectPod(const SymbolPair& name);
    void selectNode(const Symbol& name);
    void selectPlugin(const std::string& name);
    /// Emits `changed` but not `subjectSelected`, for a caller that provides the pod's cycle itself.
    void moveTo(const Target& target);

Q_SIGNALS:
    void changed();
    /// Another pod or workload is selected, and needs judging.
    void subjectSelected();

private:
    Target target_;
    std::string plugin_;
};

} // namespace schedscope::views
