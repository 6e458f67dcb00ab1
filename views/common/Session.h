#pragma once

#include "analysis/Story.h"
#include "analysis/fixes/Fixes.h"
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
    /// The source as it was opened, and how the pods fare otherwise now.
    Workspace baseline;
    std::optional<Comparison> comparison;
};
using ScenePtr = std::shared_ptr<const Scene>;
using StoryPtr = std::shared_ptr<const Story>;
using AdvicePtr = std::shared_ptr<const Advice>;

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

    /// Each of these is one step to undo.
    void addEdits(const std::vector<std::string>& edits);
    void resetEdits();
    void undo();
    void redo();
    bool canUndo() const { return position_ > 0; }
    bool canRedo() const { return position_ + 1 < history_.size(); }

    /// Null while nothing is open.
    const ScenePtr& scene() const { return scene_; }
    /// Of the selected pod, or of the one before while that is being judged. Null if there is none.
    const StoryPtr& story() const { return story_; }

    /// For the story's pod. Null while the search runs.
    const AdvicePtr& advice() const { return advice_; }
    const SymbolPair& selectedPod() const { return pod_; }
    const Symbol& selectedNode() const { return node_; }
    void selectPod(const SymbolPair& name);
    void selectNode(const Symbol& name);

    JobRunner& loading() { return loading_; }
    bool isBusy() const { return loading_.isBusy() || judging_.isBusy() || advising_.isBusy() || saving_.isBusy(); }

Q_SIGNALS:
    void sceneChanged();
    void storyChanged();
    void adviceChanged();
    void selectionChanged();
    void saved(const QString& path);
    void failed(const QString& message);

private:
    using Edits = std::vector<std::string>;

    /// `prepare` runs off the window's thread and fills in the workspace; `onSuccess` runs before the scene shows.
    void load(const QString& activity, Scene draft, std::function<void(Scene&, const Progress&)> prepare,
              std::function<void()> onSuccess);
    void goTo(std::vector<Edits> history, std::size_t position);
    void findAdvice();
    void show(ScenePtr scene);
    void judgeSelectedPod();

    ScenePtr scene_;
    StoryPtr story_;
    AdvicePtr advice_;
    std::vector<Edits> history_ = {{}};
    std::size_t position_ = 0;
    SymbolPair pod_;
    Symbol node_;
    JobRunner loading_;
    JobRunner judging_;
    JobRunner advising_;
    JobRunner saving_;
};

} // namespace schedscope::views
