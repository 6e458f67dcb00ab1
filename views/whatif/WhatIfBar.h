#pragma once

#include "session/LessonQuestion.h"
#include "session/SceneEditor.h"
#include "session/SceneLoader.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace schedscope::views {

/// Takes edits in kubectl's syntax. Its actions are for a menu too.
class WhatIfBar : public QWidget {
    Q_OBJECT
public:
    WhatIfBar(SceneLoader& scenes, SceneEditor& editor, LessonQuestion& question);

private:
    void submit();
    void refresh();

    SceneLoader& scenes_;
    SceneEditor& editor_;
    LessonQuestion& question_;
    QLineEdit* input_;
    QLabel* result_;
    QAction* undo_;
    QAction* redo_;
    QAction* reset_;
};

} // namespace schedscope::views
