#pragma once

#include "common/JobRunner.h"
#include "session/Notifier.h"
#include "session/Scene.h"

namespace schedscope::views {

/// Holds the scene on show, and builds the next off the window's thread. Work that fails or is cancelled changes
/// nothing.
class SceneLoader : public QObject {
    Q_OBJECT

public:
    /// Fills in a draft's workspace, off the window's thread.
    using Preparation = std::function<void(Scene&, const Progress&)>;

    explicit SceneLoader(Notifier& notifier);

    /// Null while nothing is open.
    const ScenePtr& current() const { return scene_; }

    /// Prepares the draft, judges it, shows it and calls `then`. The status bar names the `activity` meanwhile.
    void load(const QString& activity, Scene draft, Preparation prepare, std::function<void()> then = {});
    /// The work of `load`, for a runner that the user does not see.
    JobRunner::Work workFor(Scene draft, Preparation prepare, std::function<void()> then = {});
    /// Lets a Preparation have `previewReady` emitted.
    void postPreview(const Workspace& workspace);

    JobRunner& loading() { return loading_; }
    bool isBusy() const { return loading_.isBusy(); }

Q_SIGNALS:
    void aboutToChange();
    void changed();
    /// Comes long before `changed`, so that a view can judge the rows that it has in sight first.
    void previewReady(const std::shared_ptr<const schedscope::Workspace>& edited);

private:
    ScenePtr scene_;
    Mailbox mailbox_;
    /// Last, so that its threads end before the mailbox that they post to.
    JobRunner loading_;
};

} // namespace schedscope::views
