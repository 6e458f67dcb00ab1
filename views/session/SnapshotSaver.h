#pragma once

#include "session/SceneLoader.h"

namespace schedscope::views {

/// Writes the scene on show, or something made of it, to a file, off the window's thread.
class SnapshotSaver {
public:
    SnapshotSaver(const SceneLoader& scenes, Notifier& notifier);

    void save(const QString& path);
    /// For a scene that is live, or of a recording.
    void saveRecording(const QString& path);
    /// Writes any text, such as a report.
    void write(const QString& path, std::function<std::string()> text);
    bool isBusy() const { return saving_.isBusy(); }

private:
    const SceneLoader& scenes_;
    Notifier& notifier_;
    JobRunner saving_;
};

} // namespace schedscope::views
