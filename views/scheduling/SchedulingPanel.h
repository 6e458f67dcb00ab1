#pragma once

#include "scheduling/SchedulingControl.h"

#include <QFrame>

class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace schedscope::views {

/// What the scheduler proposes, the answers to it, and the log of its writes. It shows once Scheduling has been on.
class SchedulingPanel : public QFrame {
    Q_OBJECT
public:
    SchedulingPanel(SceneLoader& scenes, Selection& selection, SchedulingControl& control);

private:
    void refresh();
    void confirmForce(const QString& objections, const std::function<void()>& force);

    SceneLoader& scenes_;
    Selection& selection_;
    SchedulingControl& control_;
    QLabel* question_;
    QPushButton* approve_;
    QPushButton* redirect_;
    QPushButton* skip_;
    QPushButton* run_;
    QPushButton* bind_;
    QPlainTextEdit* log_;
};

} // namespace schedscope::views
