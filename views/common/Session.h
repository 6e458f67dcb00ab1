#pragma once

#include "analysis/Story.h"
#include "common/JobRunner.h"
#include "workspace/Workspace.h"

namespace schedscope::views {

/// A source, judged under some settings.
struct Scene {
    QString title;
    /// Kept, so that other settings need no second reading.
    std::shared_ptr<const Dump> dump;
    Settings settings;
    Workspace workspace;
    Overview overview;
    std::vector<const Pod*> bypassed;
};
using ScenePtr = std::shared_ptr<const Scene>;
using StoryPtr = std::shared_ptr<const Story>;

/// What is open, and the one selection that all views share. It holds names, so it outlives a reload.
/// Work that fails or is cancelled changes nothing.
class Session : public QObject {
    Q_OBJECT

public:
    using Reader = std::function<Dump(const Progress&)>;

    Session();

    void open(const QString& title, Reader read, Settings settings = {});
    void openFiles(const QStringList& paths, Settings settings = {});
    void applySettings(Settings settings);
    void save(const QString& path);

    /// Null while nothing is open.
    const ScenePtr& scene() const { return scene_; }
    /// Of the selected pod, or of the one before while that is being judged. Null if there is none.
    const StoryPtr& story() const { return story_; }

    const SymbolPair& selectedPod() const { return pod_; }
    const Symbol& selectedNode() const { return node_; }
    void selectPod(const SymbolPair& name);
    void selectNode(const Symbol& name);

    JobRunner& loading() { return loading_; }
    bool isBusy() const { return loading_.isBusy() || judging_.isBusy() || saving_.isBusy(); }

Q_SIGNALS:
    void sceneChanged();
    void storyChanged();
    void selectionChanged();
    void saved(const QString& path);
    void failed(const QString& message);

private:
    void load(const QString& title, std::function<std::shared_ptr<const Dump>(const Progress&)> getDump,
              Settings settings);
    void show(ScenePtr scene);
    void judgeSelectedPod();

    ScenePtr scene_;
    StoryPtr story_;
    SymbolPair pod_;
    Symbol node_;
    JobRunner loading_;
    JobRunner judging_;
    JobRunner saving_;
};

} // namespace schedscope::views
