#pragma once

#include "session/LessonQuestion.h"
#include "session/SceneEditor.h"
#include "session/SceneLoader.h"

#include <QStringListModel>
#include <QWidget>

class QLabel;
class QLineEdit;

namespace schedscope::views {

/// Takes edits in kubectl's syntax, with completion and a history. Its actions are for a menu too.
class WhatIfBar : public QWidget {
    Q_OBJECT
public:
    WhatIfBar(SceneLoader& scenes, SceneEditor& editor, LessonQuestion& question);

    /// Takes the focus, with this text to go on from.
    void start(const QString& line);

private:
    bool eventFilter(QObject* input, QEvent* event) override;
    void offerCompletions();
    void recall(int step);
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
    QStringListModel completions_;
    /// The lines that were entered, and which of them is shown. Past the end, none is.
    QStringList history_;
    qsizetype recalled_ = 0;
};

} // namespace schedscope::views
