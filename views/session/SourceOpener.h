#pragma once

#include "session/SceneLoader.h"
#include "workspace/OpenRequest.h"

namespace schedscope::views {

/// Opens a dump or connects to a cluster. Where a `target` names a pod or a workload, that pod is selected.
class SourceOpener : public QObject {
    Q_OBJECT

public:
    using Reader = std::function<Dump(const Progress&)>;

    explicit SourceOpener(SceneLoader& scenes) : scenes_(scenes) {}

    /// Calls `then` after `opened`.
    void open(const QString& title, Reader read, Settings settings = {}, const std::string& target = {},
              std::function<void()> then = {});
    void openFiles(const QStringList& paths, Settings settings = {}, const std::string& target = {});
    void connectTo(Settings settings, const std::string& target = {});
    void open(const OpenRequest& request);

Q_SIGNALS:
    /// Comes once the new source's scene is on show.
    void opened();

private:
    void load(const QString& activity, Scene draft, const std::string& target, SceneLoader::Preparation read,
              std::function<void()> then = {});

    SceneLoader& scenes_;
};

} // namespace schedscope::views
