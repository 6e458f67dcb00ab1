#pragma once

#include "session/SceneLoader.h"

namespace schedscope::views {

/// Writes the scene on show to a file, off the window's thread.
class SnapshotSaver {
public:
    SnapshotSaver(const SceneLoader& scenes, Notifier& notifier);

    void save(const QString& path);
    bool isBusy() const { return saving_.isBusy(); }

private:
    const SceneLoader& scenes_;
    Notifier& notifier_;
    JobRunner saving_;
};

} // namespace schedscope::views
