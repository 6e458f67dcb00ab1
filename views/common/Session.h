#pragma once

#include "common/JobRunner.h"
#include "common/Scene.h"
#include "fixes/Fixes.h"
#include "presentation/Story.h"
#include "workspace/OpenRequest.h"
#include "workspace/Targets.h"

#include <QTimer>

namespace schedscope::views {

using StoryPtr = std::shared_ptr<const Story>;
using AdvicePtr = std::shared_ptr<const Advice>;

/// What is open, and the one selection that all views share. It holds names, so it outlives a reload.
/// Work that fails or is cancelled changes nothing.
class Session : public QObject {
    Q_OBJECT

public:
    using Reader = std::function<Dump(const Progress&)>;

    Session();

    /// Each selects the target, if there is one.
    void open(const QString& title, Reader read, Settings settings = {}, const std::string& target = {},
              std::function<void()> then = {});
    void openFiles(const QStringList& paths, Settings settings = {}, const std::string& target = {});
    void connectTo(Settings settings, const std::string& target = {});
    void open(const OpenRequest& request);
    void applySettings(Settings settings);
    void save(const QString& path);

    /// Each of these is one step to undo.
    void addEdits(const std::vector<std::string>& edits);
    void resetEdits();
    void undo();
    void redo();
    bool canUndo() const { return position_ > 0; }
    bool canRedo() const { return position_ + 1 < history_.size(); }

    /// While this has a name, no what-if and no other settings are accepted.
    const Symbol& schedulingAs() const { return schedulingAs_; }
    void setSchedulingAs(const Symbol& name);
    /// Selects its pod and node, and shows this cycle for the pod instead of a new one. Null ends that.
    void pinStory(StoryPtr story);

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
    const std::string& selectedPlugin() const { return plugin_; }
    void selectPlugin(const std::string& name);
    /// Any pod or workload, running or not.
    void selectTarget(const PodQuery& query);
    /// Shows a cycle of a simulation until the next selection or scene. Null judges the selected pod afresh.
    void showCycle(const StoryPtr& story);

    /// While a lesson's question is open, the views hide their verdicts.
    bool isVeiled() const { return isVeiled_; }
    void setVeiled(bool veils);

    JobRunner& loading() { return loading_; }
    bool isBusy() const {
        return loading_.isBusy() || refreshing_.isBusy() || judging_.isBusy() || advising_.isBusy() || saving_.isBusy();
    }

Q_SIGNALS:
    /// After `sceneChanged`, if the source is another.
    void opened();
    void sceneChanged();
    /// Long before `sceneChanged`, so that a view can judge what it has in sight first.
    void editPlayed(const std::shared_ptr<const schedscope::Workspace>& edited);
    void modeChanged();
    void storyChanged();
    void adviceChanged();
    void selectionChanged();
    void veilChanged();
    /// Asks for an object's YAML, or for a view by its name.
    void objectWanted(schedscope::Kind kind, const schedscope::SymbolPair& name);
    void viewWanted(const QString& name);
    void saved(const QString& path);
    void failed(const QString& message);

private:
    using Edits = std::vector<std::string>;

    /// Runs off the window's thread, and fills in the workspace.
    using Preparation = std::function<void(Scene&, const Progress&)>;

    void start(const QString& activity, Scene draft, const std::string& target, Preparation read,
               std::function<void()> then = {});
    /// `adopt` shows the scene.
    void load(JobRunner& runner, const QString& activity, Scene draft, Preparation prepare,
              std::function<void(ScenePtr)> adopt);
    void refresh();
    bool refusesWhatIf();
    void tell(const StoryPtr& story);
    void goTo(std::vector<Edits> history, std::size_t position);
    void findAdvice();
    void show(ScenePtr scene);
    void judgeSelectedPod();

    ScenePtr scene_;
    StoryPtr story_;
    StoryPtr pinned_;
    AdvicePtr advice_;
    Symbol schedulingAs_;
    std::uint64_t refreshedRevision_ = 0;
    QTimer ticks_;
    std::vector<Edits> history_ = {{}};
    std::size_t position_ = 0;
    SymbolPair pod_;
    Symbol node_;
    std::string plugin_;
    bool isVeiled_ = false;
    Mailbox mailbox_;
    JobRunner loading_;
    JobRunner refreshing_;
    JobRunner judging_;
    JobRunner advising_;
    JobRunner saving_;
};

} // namespace schedscope::views
