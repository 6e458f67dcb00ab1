#pragma once

#include "session/SceneEditor.h"
#include "timeline/BacklogChart.h"

#include <QTimer>

class QLabel;
class QPushButton;

namespace schedscope::views {

/// Moves the scene through a recording, or through a live cluster's recent past. It hides for a dump.
class Timeline : public QWidget {
    Q_OBJECT

public:
    Timeline(SceneLoader& scenes, SceneEditor& editor);

private:
    void followScene();
    void tally();
    void goToWanted();

    SceneLoader& scenes_;
    SceneEditor& editor_;
    BacklogChart* chart_;
    QLabel* moment_;
    QPushButton* now_;
    std::weak_ptr<const void> source_;
    /// What the chart shows.
    RewinderPtr rewinder_;
    std::shared_ptr<const history::Backlog> backlog_;
    /// A drag runs ahead of the judging, and only its latest moment counts.
    std::optional<Time> wanted_;
    QTimer ticks_;
    JobRunner tallying_;
};

} // namespace schedscope::views
