#pragma once

#include "session/SceneLoader.h"

#include <QTimer>

namespace schedscope::views {

/// Keeps the scene of a live source up to date. It waits for a tick on which no other job runs, so that a busy cluster
/// never floods the window.
class LiveRefresher : public QObject {
public:
    LiveRefresher(SceneLoader& scenes, Notifier& notifier, std::function<bool()> isAnyJobRunning);

    bool isBusy() const { return refreshing_.isBusy(); }

private:
    void refresh();

    SceneLoader& scenes_;
    std::function<bool()> isAnyJobRunning_;
    /// The revision last shown or tried, so that one that fails is not tried again.
    std::uint64_t revision_ = 0;
    QTimer ticks_;
    JobRunner refreshing_;
};

} // namespace schedscope::views
