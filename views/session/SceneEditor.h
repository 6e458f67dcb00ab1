#pragma once

#include "session/SceneLoader.h"

namespace schedscope::views {

/// Judges the open source again with other what-if edits or other settings.
class SceneEditor : public QObject {
    Q_OBJECT

public:
    SceneEditor(SceneLoader& scenes, Notifier& notifier) : scenes_(scenes), notifier_(notifier) {}

    void applySettings(Settings settings);
    /// Without them, a live cluster is shown as it is now.
    void goTo(RewinderPtr rewinder, std::optional<Time> moment);

    /// Each of these three is one step to undo.
    void addEdits(const std::vector<std::string>& edits);
    void replaceEdits(const std::vector<std::string>& edits);
    void resetEdits() { replaceEdits({}); }
    void undo();
    void redo();

    /// The scheduler name that the window binds pods under, or empty. While it is set, every change is refused.
    const Symbol& schedulingAs() const { return schedulingAs_; }
    void setSchedulingAs(const Symbol& name);

Q_SIGNALS:
    void schedulingChanged();

private:
    /// Plays the edits that are current once `move` has changed the history.
    void play(const std::function<void(EditHistory&)>& move);
    /// Tells the user why, if it does.
    bool refusesChanges();

    SceneLoader& scenes_;
    Notifier& notifier_;
    Symbol schedulingAs_;
};

} // namespace schedscope::views
