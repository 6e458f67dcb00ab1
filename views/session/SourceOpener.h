#pragma once

#include "session/SceneLoader.h"
#include "workspace/OpenRequest.h"

namespace schedscope::views {

/// Carries an exec plugin's words to the window. Connections share it, as their threads may outlive the window.
class PluginMessages : public QObject {
    Q_OBJECT

Q_SIGNALS:
    void written(const QStringList& lines);
};

/// Opens a dump or connects to a cluster. Where a `target` names a pod or a workload, that pod is selected.
class SourceOpener : public QObject {
    Q_OBJECT

public:
    using Reader = std::function<Dump(const Progress&)>;

    explicit SourceOpener(SceneLoader& scenes);

    /// Calls `then` after `opened`.
    void open(const QString& title, Reader read, Settings settings = {}, const std::string& target = {},
              std::function<void()> then = {});
    void openFiles(const QStringList& paths, Settings settings = {}, const std::string& target = {});
    void openText(const QString& title, const std::string& name, const QByteArray& text);
    void openEmpty();
    /// The cluster on show, with pseudonyms.
    void openRedacted();
    void connectTo(Settings settings, const std::string& target = {});
    void open(const OpenRequest& request);

Q_SIGNALS:
    /// Comes once the new source's scene is on show.
    void opened();
    /// All that an exec plugin has written to its standard error so far. Empty when another source is being opened.
    void pluginWrote(const QStringList& lines);

private:
    void load(const QString& activity, Scene draft, const std::string& target, SceneLoader::Preparation read,
              std::function<void()> then = {});

    SceneLoader& scenes_;
    std::shared_ptr<PluginMessages> pluginMessages_ = std::make_shared<PluginMessages>();
};

} // namespace schedscope::views
